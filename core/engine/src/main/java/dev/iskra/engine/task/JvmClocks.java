package dev.iskra.engine.task;

import dev.iskra.engine.TaskMeter;
import dev.iskra.protocol.events.Metric;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Reads a task thread's CPU time and the JVM's GC time. The management beans take longer to load than a small job takes
 * to run, so they load in the background once a JVM has had tasks for a moment, and until then both read as zero.
 */
public final class JvmClocks {
    private static final long LOAD_AFTER_MILLIS = 300;

    /** A reading is a system call, so empty tasks share one. */
    private static final long FRESH_NANOS = 1_000_000;

    private static final AtomicBoolean LOADING = new AtomicBoolean();
    private static final ThreadLocal<@Nullable Reading> LAST = new ThreadLocal<>();
    private static volatile @Nullable Beans beans;

    record Reading(long nanos, long cpuNanos, long gcMillis) {}

    private record Beans(ThreadMXBean threads, List<GarbageCollectorMXBean> collectors) {}

    private JvmClocks() {}

    /** For a JVM whose first tasks, too, will be looked at. */
    public static void loadNow() {
        LOADING.set(true);
        if (beans == null) {
            beans = new Beans(ManagementFactory.getThreadMXBean(), ManagementFactory.getGarbageCollectorMXBeans());
        }
    }

    static Reading read(long now) {
        Reading last = LAST.get();
        if (last != null && now - last.nanos() < FRESH_NANOS) {
            return last;
        }
        Beans loaded = beans;
        if (loaded == null) {
            if (!LOADING.getAndSet(true)) {
                new Loader().start();
            }
            return new Reading(now, 0, 0);
        }
        long gcMillis = 0;
        for (GarbageCollectorMXBean collector : loaded.collectors()) {
            gcMillis += Math.max(0, collector.getCollectionTime());
        }
        last = new Reading(now, Math.max(0, loaded.threads().getCurrentThreadCpuTime()), gcMillis);
        LAST.set(last);
        return last;
    }

    /** Sets the times of a task that ends now. One that was too short for a reading of its own counts as all CPU. */
    @SuppressWarnings("ReferenceEquality")
    static void charge(TaskMeter meter, Reading before, long now) {
        Reading after = read(now);
        meter.cpuNanos =
                after == before ? meter.runNanos : Math.min(meter.runNanos, after.cpuNanos() - before.cpuNanos());
        meter.gcMillis = Math.min(meter.millis(Metric.RUN_NANOS), after.gcMillis() - before.gcMillis());
    }

    private static final class Loader extends Thread {
        Loader() {
            super(null, null, "iskra-clocks", 0, false);
            setDaemon(true);
            setContextClassLoader(JvmClocks.class.getClassLoader());
        }

        @Override
        public void run() {
            try {
                Thread.sleep(LOAD_AFTER_MILLIS);
                loadNow();
            } catch (InterruptedException e) {
                LOADING.set(false);
            }
        }
    }
}
