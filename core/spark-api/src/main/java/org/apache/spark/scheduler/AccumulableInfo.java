package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import dev.iskra.protocol.events.Accumulated;
import scala.Option;

/** A named accumulator, with a task's update and the value that it has reached. */
public record AccumulableInfo(
        long id,
        Option<String> name,
        Option<Object> update,
        Option<Object> value,
        boolean internal,
        boolean countFailedValues,
        Option<String> metadata)
        implements CaseClass {
    static AccumulableInfo of(Accumulated added, boolean withUpdate) {
        String total = added.total();
        return new AccumulableInfo(
                added.id(),
                Option.apply(added.name()),
                withUpdate ? Option.apply(valueOf(added, added.update())) : Option.empty(),
                total == null ? Option.empty() : Option.apply(valueOf(added, total)),
                false,
                false,
                Option.empty());
    }

    private static Object valueOf(Accumulated added, String text) {
        return switch (added.kind()) {
            case LONG -> (Object) Long.valueOf(text);
            case DOUBLE -> (Object) Double.valueOf(text);
            case OTHER -> text;
        };
    }
}
