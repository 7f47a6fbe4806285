package org.apache.spark;

import dev.iskra.engine.CaseClass;
import dev.iskra.engine.ScalaForms;
import dev.iskra.protocol.events.Thrown;
import java.util.List;
import org.apache.spark.scheduler.AccumulableInfo;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.Seq;

/** The task threw. Listeners get the exception's text; the action throws the exception itself. */
@SuppressWarnings("serial")
public final class ExceptionFailure implements TaskFailedReason, CaseClass {
    private final Thrown thrown;

    public ExceptionFailure(Thrown thrown) {
        this.thrown = thrown;
    }

    public String className() {
        return thrown.type();
    }

    public @Nullable String description() {
        return thrown.message();
    }

    /** Empty: see {@link #fullStackTrace}. */
    public StackTraceElement[] stackTrace() {
        return new StackTraceElement[0];
    }

    public String fullStackTrace() {
        return thrown.trace();
    }

    public Option<Throwable> exception() {
        return Option.empty();
    }

    /** Empty, since a failed attempt adds nothing. */
    public Seq<AccumulableInfo> accumUpdates() {
        return ScalaForms.seqOf(List.of());
    }

    @Override
    public String toErrorString() {
        return thrown.trace();
    }

    @Override
    public String toString() {
        return "ExceptionFailure(" + className() + "," + description() + ")";
    }
}
