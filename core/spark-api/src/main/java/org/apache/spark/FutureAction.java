package org.apache.spark;

import dev.iskra.engine.Unchecked;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.concurrent.CanAwait;
import scala.concurrent.duration.Duration;

/** An action that runs while its caller goes on, as a Scala future. Cancelling it kills its tasks. */
public interface FutureAction<T extends @Nullable Object> extends scala.concurrent.Future<T> {
    void cancel(Option<String> reason);

    default void cancel() {
        cancel(Option.empty());
    }

    boolean isCancelled();

    /** The jobs that it has started so far. */
    Seq<Object> jobIds();

    @Override
    FutureAction<T> ready(Duration atMost, CanAwait permit) throws InterruptedException, TimeoutException;

    /** Waits for the result. */
    default T get() throws SparkException {
        try {
            return scala.concurrent.Await.result(this, Duration.Inf());
        } catch (Exception e) {
            throw e instanceof InterruptedException
                    ? Unchecked.rethrow(e)
                    : Unchecked.rethrow(new SparkException("Exception thrown in awaitResult: " + e, e));
        }
    }
}
