package org.apache.spark;

import dev.iskra.driver.Background;
import dev.iskra.engine.interop.ScalaContainers;
import dev.iskra.engine.lineage.Node;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import org.apache.spark.api.java.JavaFutureAction;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.concurrent.CanAwait;
import scala.concurrent.ExecutionContext;
import scala.concurrent.Promise;
import scala.concurrent.duration.Duration;
import scala.util.Try;

/** Shows an action in the {@link Background} to Scala. */
public class SimpleFutureAction<T extends @Nullable Object> implements FutureAction<T> {
    private final Promise<T> promise = Promise.apply();
    private final JavaFutureAction<Boolean> running;
    private volatile boolean cancelled;

    /** Iskra's own: starts an action over the node. */
    public SimpleFutureAction(Node node, Callable<T> action) {
        running = Background.start(node, () -> {
            try {
                return promise.trySuccess(action.call());
            } catch (Throwable failure) {
                return promise.tryFailure(failure);
            }
        });
    }

    @Override
    public void cancel(Option<String> reason) {
        cancelled = true;
        String jobs = jobIds().mkString(", ");
        promise.tryFailure(
                new SparkException("Job " + jobs + " cancelled" + (reason.isEmpty() ? "" : " " + reason.get())));
        running.cancel(true);
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public Seq<Object> jobIds() {
        return ScalaContainers.seq(List.<Object>copyOf(running.jobIds()));
    }

    @Override
    public SimpleFutureAction<T> ready(Duration atMost, CanAwait permit) throws InterruptedException, TimeoutException {
        promise.future().ready(atMost, permit);
        return this;
    }

    @Override
    public T result(Duration atMost, CanAwait permit) throws InterruptedException, TimeoutException {
        return promise.future().result(atMost, permit);
    }

    @Override
    public <U> void onComplete(Function1<Try<T>, U> function, ExecutionContext executor) {
        promise.future().onComplete(function, executor);
    }

    @Override
    public boolean isCompleted() {
        return promise.isCompleted();
    }

    @Override
    public Option<Try<T>> value() {
        return promise.future().value();
    }

    @Override
    public <S> scala.concurrent.Future<S> transform(Function1<Try<T>, Try<S>> function, ExecutionContext executor) {
        return promise.future().transform(function, executor);
    }

    @Override
    public <S> scala.concurrent.Future<S> transformWith(
            Function1<Try<T>, scala.concurrent.Future<S>> function, ExecutionContext executor) {
        return promise.future().transformWith(function, executor);
    }
}
