package dev.iskra.engine.task;

import dev.iskra.engine.cache.PartitionCache;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Payload;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One attempt, from its launch to its outcome. */
final class RunningTask {
    final Order.Launch launch;
    final StageRun run;
    final CommitGrant commit;
    private final AtomicBoolean killed = new AtomicBoolean();
    private @Nullable Thread thread;
    private volatile @Nullable AttemptContext attempt;
    private @Nullable Pipeline pipeline;

    RunningTask(Order.Launch launch, StageRun run, CommitGrant commit) {
        this.commit = commit;
        this.launch = launch;
        this.run = run;
    }

    synchronized void kill() {
        killed.set(true);
        if (attempt != null) {
            attempt.onKilled();
        }
        if (thread != null) {
            thread.interrupt();
        }
    }

    /** If the task's own code is making the JVM exit, the report that says so. Retried, it would end another. */
    synchronized Input.@Nullable TaskEnded exitReport(String executor) {
        StackTraceElement[] frames = thread == null ? new StackTraceElement[0] : thread.getStackTrace();
        for (int i = 0; i + 1 < frames.length; i++) {
            if (frames[i].getClassName().equals("java.lang.System")
                    && frames[i].getMethodName().equals("exit")) {
                Failure failure = Failure.of("it called System.exit at " + frames[i + 1]);
                return new Input.TaskEnded(
                        executor, launch.attempt(), new Outcome.Failed(failure, false), 0, new int[0], null);
            }
        }
        return null;
    }

    /** Never throws: whatever happens is an outcome. */
    Input.TaskEnded execute(String executor, PartitionCache cache) {
        long start = System.nanoTime();
        Thread current = Thread.currentThread();
        ClassLoader ownLoader = current.getContextClassLoader();
        occupy(current);
        ApplicationRuntime runtime = null;
        TaskScope scope = null;
        Payload updates = null;
        Outcome outcome;
        try {
            runtime = run.application.runtime();
            current.setContextClassLoader(runtime.loader());
            runtime.added().catchUp(run.properties);
            StageRun.Code code = run.code(runtime);
            scope = new TaskScope(launch, run, runtime, killed, commit, code.caches());
            scope.checkAlive();
            AttemptContext context = new AttemptContext(launch, run, killed);
            attempt = context;
            outcome = compute(
                    scope, context, code, new PartitionCache.Owner(run.application.memory, runtime.codecs()), cache);
            if (context.hasAccumulators() && !run.rehearsal) {
                // The attempt's id names its output, and the negative its exception.
                updates = context.writeUpdates(
                        runtime, new BlockRef(launch.blockServer(), run.stage, Long.MAX_VALUE - launch.attempt()));
            }
        } catch (Throwable thrown) {
            BlockRef overflow = new BlockRef(launch.blockServer(), run.stage, -launch.attempt());
            outcome = killed.get() ? new Outcome.Killed() : outcomeOf(thrown, runtime, overflow);
        } finally {
            occupy(null);
            Thread.interrupted();
            if (scope != null) {
                scope.close();
            }
            current.setContextClassLoader(ownLoader);
        }
        Outcome fetchFailure = pipeline == null ? null : pipeline.fetchFailure();
        if (killed.get() || fetchFailure != null) {
            outcome = killed.get() || fetchFailure == null ? new Outcome.Killed() : fetchFailure;
        } else if (outcome instanceof Outcome.WroteShuffle wrote
                && wrote.output().keyProbe().length > 0) {
            run.probed = true;
        }
        if (pipeline != null && !(outcome instanceof Outcome.WroteShuffle || outcome instanceof Outcome.Returned)) {
            pipeline.uncacheOwn();
        }
        int[] cached = pipeline == null ? new int[0] : pipeline.cachedRdds();
        return new Input.TaskEnded(
                executor, launch.attempt(), outcome, (System.nanoTime() - start) / 1000, cached, updates);
    }

    private Outcome compute(
            TaskScope scope,
            AttemptContext context,
            StageRun.Code code,
            PartitionCache.Owner owner,
            PartitionCache cache)
            throws Throwable {
        return context.run(() -> run.application.runtime().asApplication(() -> {
            pipeline = new Pipeline(scope, run, code, cache, owner);
            // If a rehearsal filled the cache, the action would skip the functions whose updates are dropped here.
            return pipeline.run(!(run.rehearsal && context.hasAccumulators()));
        }));
    }

    private static Outcome outcomeOf(Throwable thrown, @Nullable ApplicationRuntime runtime, BlockRef overflow) {
        try {
            return Failures.outcomeOf(thrown, runtime, overflow);
        } catch (Throwable another) {
            // The exception's own methods are user code too, and memory may have run out.
            return new Outcome.Failed(Failure.of(thrown.getClass().getName()), true);
        }
    }

    private synchronized void occupy(@Nullable Thread current) {
        thread = current;
    }
}
