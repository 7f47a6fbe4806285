package dev.iskra.engine.task;

import dev.iskra.engine.TaskMeter;
import dev.iskra.engine.cache.CacheKey;
import dev.iskra.engine.cache.PartitionCache;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Payload;
import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.Metrics;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One attempt, from its launch to its outcome. */
final class RunningTask {
    private static final long INTERRUPT_PERIOD_MILLIS = 1000;
    private static final int MAX_KEYS_IN_A_REPORT = 10_000;

    final Order.Launch launch;
    final StageRun run;
    final Questions questions;
    /** Whether another application's task has run beside it. */
    volatile boolean crowded;

    private final AtomicBoolean killed = new AtomicBoolean();
    private final TaskMeter meter = new TaskMeter();
    private @Nullable Thread thread;
    private long runsSince;
    private long killedNanos;
    private volatile boolean ended;
    private volatile @Nullable AttemptContext attempt;
    private @Nullable Pipeline pipeline;
    private @Nullable RehearsedUpdates rehearsed;

    RunningTask(Order.Launch launch, StageRun run, Questions questions) {
        this.questions = questions;
        this.launch = launch;
        this.run = run;
    }

    /** A task that reads records stops by itself. An interrupt can break what tasks share, so it waits unless wanted. */
    synchronized void kill(boolean interruptAtOnce) {
        if (!killed.getAndSet(true)) {
            killedNanos = System.nanoTime();
            if (attempt != null) {
                attempt.onKilled();
            }
            interruptLater();
        }
        if (interruptAtOnce && thread != null) {
            thread.interrupt();
        }
    }

    boolean hasEnded() {
        return ended;
    }

    synchronized @Nullable String describeIfStuck(Duration limit) {
        if (thread == null || !killed.get() || System.nanoTime() - killedNanos < limit.toNanos()) {
            return null;
        }
        return "task " + launch.partition() + " of stage " + run.stage + " of " + run.application.spec.id() + ", at "
                + Stream.of(thread.getStackTrace()).limit(5).toList();
    }

    /** If the task's own code is making the JVM exit, the report that says so. Retried, it would end another. */
    synchronized Input.@Nullable TaskEnded exitReport(String executor) {
        StackTraceElement call = thread == null ? null : ExitCall.in(thread.getStackTrace());
        if (call == null) {
            return null;
        }
        Failure failure = Failure.of("it called System.exit at " + call);
        return new Input.TaskEnded(
                executor,
                launch.attempt(),
                new Outcome.Failed(failure, false),
                0,
                new int[0],
                null,
                Metrics.NONE,
                List.of());
    }

    /** Never throws: whatever happens is an outcome. */
    Input.TaskEnded execute(String executor, PartitionCache cache) {
        long start = System.nanoTime();
        JvmClocks.Reading clocks = JvmClocks.read(start);
        runsSince = start;
        Thread current = Thread.currentThread();
        ClassLoader ownLoader = current.getContextClassLoader();
        occupy(current);
        ApplicationRuntime runtime = null;
        TaskScope scope = null;
        Payload updates = null;
        List<Accumulated> accumulated = List.of();
        Outcome outcome;
        try {
            runtime = run.application.runtime();
            current.setContextClassLoader(runtime.loader());
            runtime.added().catchUp(run.properties);
            StageRun.Code code = run.code(runtime);
            scope = new TaskScope(launch, run, runtime, killed, questions, code.caches(), meter);
            scope.checkAlive();
            AttemptContext context = new AttemptContext(launch, run, killed, meter);
            attempt = context;
            rehearsed = run.rehearsal ? new RehearsedUpdates(context::accumulators) : null;
            outcome = compute(
                    scope,
                    context,
                    code,
                    new PartitionCache.Owner(run.application.spec.id(), run.application.memory, runtime.codecs()),
                    cache);
            if (rehearsed == null ? context.hasAccumulators() : rehearsed.settle()) {
                updates = context.writeUpdates(runtime, BlockRef.updates(run.stage, launch.attempt()));
                accumulated = NamedUpdates.of(context.accumulators());
            }
        } catch (Throwable thrown) {
            // The attempt's id names its output, and the negative its exception.
            BlockRef overflow = new BlockRef(launch.blockServer(), run.stage, -launch.attempt());
            outcome = killed.get()
                    ? new Outcome.Killed()
                    : crowded && thrown instanceof OutOfMemoryError
                            ? new Outcome.Crowded()
                            : outcomeOf(thrown, runtime, overflow);
        } finally {
            occupy(null);
            ended = true;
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
        List<CacheKey> others = pipeline == null ? List.of() : pipeline.filledOthers();
        for (int from = 0; from < others.size(); from += MAX_KEYS_IN_A_REPORT) {
            List<CacheKey> some = others.subList(from, Math.min(others.size(), from + MAX_KEYS_IN_A_REPORT));
            run.application.host.report(new Input.AlsoCached(
                    executor,
                    launch.attempt(),
                    some.stream().mapToInt(CacheKey::rdd).toArray(),
                    some.stream().mapToInt(CacheKey::partition).toArray()));
        }
        int[] cached = pipeline == null ? new int[0] : pipeline.cachedRdds();
        long end = System.nanoTime();
        meter.deserializeNanos = runsSince - start;
        meter.runNanos = end - runsSince;
        JvmClocks.charge(meter, clocks, end);
        return new Input.TaskEnded(
                executor,
                launch.attempt(),
                outcome,
                (end - start) / 1000,
                cached,
                updates,
                Metrics.of(meter),
                accumulated);
    }

    private Outcome compute(
            TaskScope scope,
            AttemptContext context,
            StageRun.Code code,
            PartitionCache.Owner owner,
            PartitionCache cache)
            throws Throwable {
        return context.run(() -> run.application.runtime().asApplication(() -> {
            pipeline = new Pipeline(scope, run, code, cache, owner, new RemoteCache(run, questions, scope));
            runsSince = System.nanoTime();
            return pipeline.run(rehearsed);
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

    /** Again and again, since code may swallow an interrupt. */
    private synchronized void interruptLater() {
        if (thread != null) {
            CompletableFuture.delayedExecutor(INTERRUPT_PERIOD_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(() -> {
                        kill(true);
                        interruptLater();
                    });
        }
    }

    private synchronized void occupy(@Nullable Thread current) {
        thread = current;
    }
}
