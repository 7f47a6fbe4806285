package org.apache.spark.partial;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import scala.Function1;
import scala.runtime.BoxedUnit;

/** What an approximate action knew when its time ran out. Its job goes on, and gives the final value. */
@SuppressWarnings("FutureReturnValueIgnored") // What a handler throws concerns nobody else.
public class PartialResult<R> {
    private final R initialValue;
    private final boolean initialIsFinal;
    private final CompletableFuture<R> finalValue = new CompletableFuture<>();

    public PartialResult(R initialValue, boolean isFinal) {
        this.initialValue = initialValue;
        initialIsFinal = isFinal;
        if (isFinal) {
            finalValue.complete(initialValue);
        }
    }

    public R initialValue() {
        return initialValue;
    }

    public boolean isInitialValueFinal() {
        return initialIsFinal;
    }

    /** Waits for the job, and throws its failure as it is. */
    public R getFinalValue() {
        try {
            return finalValue.get();
        } catch (ExecutionException e) {
            throw PartialResult.<RuntimeException>throwAs(requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            throw PartialResult.<RuntimeException>throwAs(e);
        }
    }

    public PartialResult<R> onComplete(Function1<R, BoxedUnit> handler) {
        finalValue.thenAccept(handler::apply);
        return this;
    }

    public void onFail(Function1<Exception, BoxedUnit> handler) {
        finalValue.whenComplete((value, failure) -> {
            if (failure instanceof Exception exception) {
                handler.apply(exception);
            }
        });
    }

    public <T> PartialResult<T> map(Function1<R, T> function) {
        PartialResult<T> mapped = new PartialResult<>(function.apply(initialValue), initialIsFinal);
        if (!initialIsFinal) {
            finalValue.thenApply(function::apply).whenComplete((value, wrapped) -> {
                if (wrapped == null) {
                    mapped.setFinalValue(value);
                } else {
                    mapped.finalValue.completeExceptionally(requireNonNull(wrapped.getCause()));
                }
            });
        }
        return mapped;
    }

    public void setFinalValue(R value) {
        finalValue.complete(value);
    }

    public void setFailure(Exception failure) {
        finalValue.completeExceptionally(failure);
    }

    @Override
    public String toString() {
        return finalValue.isDone() && !finalValue.isCompletedExceptionally()
                ? "(final: " + finalValue.join() + ")"
                : "(partial: " + initialValue + ")";
    }

    @SuppressWarnings("unchecked")
    private static <E extends Throwable> RuntimeException throwAs(Throwable failure) throws E {
        throw (E) failure;
    }
}
