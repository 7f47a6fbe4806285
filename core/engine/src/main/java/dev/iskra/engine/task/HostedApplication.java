package dev.iskra.engine.task;

import dev.iskra.engine.Settings;
import dev.iskra.engine.cache.PartitionCache;
import dev.iskra.engine.memory.Memory;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Order;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** An application on an executor. Its first task starts its runtime, and the last to leave closes it. */
final class HostedApplication {
    /** A chain of narrow steps takes a few frames per step. Only the pages that are touched cost memory. */
    private static final long STACK_BYTES = 64L << 20;

    private static final AtomicInteger THREADS = new AtomicInteger();
    private static final AtomicLong OPENINGS = new AtomicLong();

    final ExecutorService threads = Executors.newCachedThreadPool(HostedApplication::newThread);
    final ApplicationSpec spec;
    final Memory memory;

    /**
     * Owns its cached partitions. An evicted executor opens the application anew, and must not find what its earlier
     * tasks have cached: their accumulator updates never counted.
     */
    final String cacheName = Long.toString(OPENINGS.incrementAndGet());

    final TaskPool.Host host;
    private final PartitionCache cache;

    /** Its tasks, and the pool until the application closes. */
    private final AtomicInteger users = new AtomicInteger(1);

    private volatile @Nullable ApplicationRuntime runtime;

    HostedApplication(ApplicationSpec spec, TaskPool.Host host, PartitionCache cache, Memory process) {
        memory = process.shareOf(new Settings(spec.settings()));
        this.spec = spec;
        this.host = host;
        this.cache = cache;
    }

    synchronized ApplicationRuntime runtime() throws IOException {
        ApplicationRuntime started = runtime;
        if (started == null) {
            started = host.start(spec);
            runtime = started;
        }
        return started;
    }

    void release(Order.Release release) {
        for (int rdd : release.caches()) {
            cache.drop(cacheName, rdd);
        }
        for (int group : release.groups()) {
            forget(group);
        }
    }

    /** Drops this process's copy of a broadcast, if the group is one. */
    void forget(int group) {
        ApplicationRuntime started = runtime;
        if (started != null) {
            started.release(group);
        }
    }

    void enter() {
        users.incrementAndGet();
    }

    void leave() {
        if (users.decrementAndGet() == 0) {
            threads.shutdown();
            cache.drop(cacheName);
            ApplicationRuntime started = runtime;
            if (started != null) {
                host.stop(spec, started);
            }
        }
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(null, work, "iskra-task-" + THREADS.incrementAndGet(), STACK_BYTES, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(HostedApplication.class.getClassLoader());
        return thread;
    }
}
