package dev.iskra.support;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.Positioned;

/** The names of a platform's Kafka topics. Platforms with different prefixes can share a cluster. */
public record Topics(String prefix) {
    /** A key of {@link #replies}. No application's id has an asterisk. */
    public static final String GATEWAYS = "*";

    public static final int MAX_RECORD_BYTES = 512 * 1024;

    /** Fixed, so that workers come and go without a rebalance. */
    static final int LANES = 16;

    /** Packed {@link Input}s, in one partition: the scheduler's log. */
    public String inbox() {
        return prefix + ".inbox";
    }

    /** Packed {@link Positioned} orders, keyed by the worker that they are for. */
    public String tasks() {
        return prefix + ".tasks";
    }

    /** Packed {@link Positioned} replies, in one partition, keyed by application or {@link #GATEWAYS}. */
    public String replies() {
        return prefix + ".replies";
    }

    /** See {@link EventJson}. Keyed by application. */
    public String events() {
        return prefix + ".events";
    }

    /** Requests for batches, as JSON. One partition, so that they start in the order of their sending. */
    public String submissions() {
        return prefix + ".submissions";
    }

    /** The records of {@link #submissions} that made no batch, each with the reason. */
    public String refusedSubmissions() {
        return prefix + ".submissions.dlq";
    }

    /** The partition of {@link #tasks} that has a worker's orders. */
    public static int laneOf(String worker) {
        return Math.floorMod(worker.hashCode(), LANES);
    }
}
