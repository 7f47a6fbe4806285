package dev.iskra.catalogservice.diagnosis;

import dev.iskra.protocol.events.Measures;
import dev.iskra.protocol.events.Metric;
import java.util.concurrent.TimeUnit;

/** What a task does with its slot. Each nanosecond counts once, for the first phase that claims it. */
@SuppressWarnings("EnumOrdinal") // Times are added up in arrays, since a stage may have 200,000 tasks.
public enum Phase {
    DESERIALIZING,
    SHUFFLE_READ,
    SHUFFLE_WRITE,
    GC,
    COMPUTING,
    /** Off the processor for no reason that is measured: files, the network, locks, sleep, or other threads. */
    BLOCKED;

    /** Adds to {@code nanos}, which is by phase. */
    public static void split(Measures task, long[] nanos) {
        nanos[DESERIALIZING.ordinal()] += task.get(Metric.DESERIALIZE_NANOS);
        long rest = task.get(Metric.RUN_NANOS);
        rest -= SHUFFLE_READ.claim(task.get(Metric.FETCH_WAIT_NANOS), rest, nanos);
        rest -= SHUFFLE_WRITE.claim(task.get(Metric.SHUFFLE_WRITE_NANOS), rest, nanos);
        rest -= GC.claim(TimeUnit.MILLISECONDS.toNanos(task.get(Metric.GC_MILLIS)), rest, nanos);
        // A local run's first tasks have no CPU time measured.
        rest -= COMPUTING.claim(task.get(Metric.CPU_NANOS) == 0 ? rest : task.get(Metric.CPU_NANOS), rest, nanos);
        nanos[BLOCKED.ordinal()] += rest;
    }

    long in(long[] nanos) {
        return nanos[ordinal()];
    }

    private long claim(long wanted, long left, long[] nanos) {
        long claimed = Math.min(wanted, left);
        nanos[ordinal()] += claimed;
        return claimed;
    }
}
