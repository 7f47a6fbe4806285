package dev.iskra.protocol;

import dev.iskra.protocol.batches.BatchCall;
import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.CachedBlock;
import dev.iskra.protocol.events.Metrics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that can change the scheduler's state. Any of these may arrive late or twice. */
public sealed interface Input {
    /** A driver numbers its commands from 1 and sends them in order, so a repeat has no effect. */
    record FromDriver(String application, long sequence, Command command) implements Input {}

    /**
     * The epoch grows each time the same process registers.
     *
     * @param machine the names by which a file system may know the executor's machine
     * @param drivers how many drivers of batches it runs at a time
     */
    record ExecutorJoined(
            String executor, int epoch, String host, List<String> machine, int slots, int drivers, long memoryBytes)
            implements Input {}

    /** {@code held} lists the attempts up to {@code lastAttempt} whose end the executor has yet to report. */
    record ExecutorHeartbeat(String executor, int epoch, long lastAttempt, long[] held) implements Input {}

    record ExecutorLeft(String executor) implements Input {}

    /** A thread that runs no task, though a task may have started it, has called {@code System.exit} at {@code place}. */
    record ExecutorExiting(String executor, String place) implements Input {}

    /**
     * An attempt's end.
     *
     * @param cached the RDDs of which the executor now holds the task's partition
     * @param updates what a successful attempt added to accumulators; null if it had none
     */
    record TaskEnded(
            String executor,
            long attempt,
            Outcome outcome,
            long micros,
            int[] cached,
            @Nullable Payload updates,
            Metrics metrics,
            List<Accumulated> accumulated)
            implements Input {}

    /** What has entered or left an executor's cache. Only listeners care. */
    record BlocksChanged(String executor, String application, List<CachedBlock> blocks) implements Input {}

    /** Somebody other than its driver cancels a job, or the jobs that wait for a stage. */
    record JobKilled(String application, int job) implements Input {}

    record StageKilled(String application, int stage) implements Input {}

    /** The attempt is about to publish its partition's output, and waits for {@link Order.CommitGranted}. */
    record CommitAsked(String executor, long attempt) implements Input {}

    /** The attempt needs a partition that its executor has not cached, and waits for {@link Order.CacheHolder}. */
    record HolderAsked(String executor, long attempt, int rdd, int partition) implements Input {}

    /** The attempt has cached partitions of other indexes than its own, as one under a union does. */
    record AlsoCached(String executor, long attempt, int[] rdds, int[] partitions) implements Input {}

    /** Registers the server too. It lists the applications of which it holds blocks. */
    record BlockServerHeartbeat(BlockServer server, List<String> applications) implements Input {}

    record BlockServerLeft(String server) implements Input {}

    /** The executor or block server wants to leave, and so no new work. It says so with each heartbeat. */
    record Draining(String worker) implements Input {}

    /** The block server has put its blocks in the durable store, from where any other can serve them, and leaves. */
    record HandedOver(String server) implements Input {}

    /** The answer goes to {@code caller}, which is no application's id. */
    record FromGateway(String caller, BatchCall call) implements Input {}

    record DriverAccepted(String executor, int batch) implements Input {}

    /**
     * A batch's driver has ended, and its log is whole.
     *
     * @param exitCode null if it never started
     * @param failure null if it succeeded
     * @param stopped whether the executor ended it
     */
    record DriverEnded(
            int batch,
            int attempt,
            @Nullable Integer exitCode,
            @Nullable String failure,
            boolean stopped) implements Input {}

    /** Replaces the platform's pools. */
    record PoolsDefined(List<Pool> pools) implements Input {}

    /** Renews the leases of the applications whose drivers have called since the last one. */
    record GatewayHeartbeat(List<String> applications) implements Input {}

    /** The scheduler's only clock: one period has passed, however long the leader was away. */
    record Tick() implements Input {
        public static final long PERIOD_MILLIS = 1000;
    }
}
