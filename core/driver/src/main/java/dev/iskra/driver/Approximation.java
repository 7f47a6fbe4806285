package dev.iskra.driver;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.lineage.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.spark.partial.PartialResult;
import org.jspecify.annotations.Nullable;

/** A job whose answer is estimated from the partitions that end in time, and that goes on to give the exact one. */
final class Approximation<R> extends Background<List<@Nullable Object>> {
    private final List<@Nullable Object> summariesSoFar = new ArrayList<>();
    private final Estimator<R> estimator;
    private final AtomicBoolean checkpointsWritten;
    private int finished;
    private @Nullable PartialResult<R> handedOut;

    interface Estimator<R> {
        /**
         * Works out the answer, or a guess at it.
         *
         * @param summaries the records of the partitions that have ended, which it must not change
         * @param share those partitions' part of all, from 0 to 1
         */
        R estimate(List<@Nullable Object> summaries, double share);
    }

    private Approximation(Driver driver, Node summaries, Estimator<R> estimator, AtomicBoolean checkpointsWritten) {
        super(() -> {
            driver.checkpoints().writeDue(summaries);
            checkpointsWritten.set(true);
            return driver.actions().collect(summaries);
        });
        this.checkpointsWritten = checkpointsWritten;
        this.estimator = estimator;
    }

    static <R> PartialResult<R> of(Driver driver, Node summaries, long timeoutMillis, Estimator<R> estimator) {
        long start = System.nanoTime();
        Approximation<R> job = new Approximation<>(driver, summaries, estimator, new AtomicBoolean());
        job.start(summaries);
        try {
            long left = TimeUnit.MILLISECONDS.toNanos(Math.max(0, timeoutMillis)) - (System.nanoTime() - start);
            return new PartialResult<>(estimator.estimate(job.get(left, TimeUnit.NANOSECONDS), 1), true);
        } catch (TimeoutException e) {
            return job.soFar(summaries.partitionCount());
        } catch (ExecutionException e) {
            throw Unchecked.rethrow(requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            throw job.giveUp(e);
        }
    }

    @Override
    synchronized void onResult(List<@Nullable Object> result) {
        // Jobs that write the checkpoints which are due come first, and give no summaries.
        if (checkpointsWritten.get()) {
            summariesSoFar.addAll(result);
            finished++;
        }
    }

    @Override
    protected void done() {
        PartialResult<R> result;
        synchronized (this) {
            result = handedOut;
        }
        if (result != null) {
            finish(result);
        }
    }

    private synchronized PartialResult<R> soFar(int partitions) {
        double share = partitions == 0 ? 1 : (double) finished / partitions;
        PartialResult<R> result = new PartialResult<>(estimator.estimate(summariesSoFar, share), false);
        if (isDone()) {
            finish(result);
        } else {
            handedOut = result;
        }
        return result;
    }

    private void finish(PartialResult<R> result) {
        try {
            result.setFinalValue(estimator.estimate(get(), 1));
        } catch (ExecutionException | InterruptedException | RuntimeException e) {
            result.setFailure(e instanceof ExecutionException && e.getCause() instanceof Exception cause ? cause : e);
        }
    }
}
