package org.apache.spark.api.java;

import java.util.List;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** An action that runs while its caller goes on. Cancelling it kills its tasks. */
public interface JavaFutureAction<T extends @Nullable Object> extends Future<T> {
    /** The jobs that it has started so far. */
    List<Integer> jobIds();
}
