package dev.iskra.protocol;

import dev.iskra.protocol.batches.BatchSpec;
import java.util.List;
import java.util.Map;

/** What the scheduler tells an executor or a block server. Each gets its orders in the order they were given. */
public sealed interface Order {
    /** The servers that later orders name. */
    record BlockServers(List<BlockServer> servers) implements Order {}

    record OpenApplication(ApplicationSpec spec) implements Order {}

    /** Starts a run: the time in which a stage's code and the places of its inputs stay the same.
     *
     * @param cachedElsewhere the RDDs of which other executors may have partitions
     */
    record OpenRun(
            long run,
            String application,
            int stage,
            int partitionCount,
            Payload code,
            Map<String, String> properties,
            boolean rehearsal,
            int[] cachedElsewhere)
            implements Order {}

    /** The next outputs, in map order, of a shuffle that the run reads. */
    record MapOutputs(long run, int shuffle, List<MapOutput> outputs) implements Order {}

    /** Attempt ids only ever grow. The task writes its blocks to {@code blockServer}, and has failed {@code failures} times.
     *
     * @param express whether it starts at once, beside the executor's slots
     */
    record Launch(long run, long attempt, int partition, int failures, String blockServer, boolean express)
            implements Order {}

    record Kill(long attempt) implements Order {}

    /** No other attempt of the partition has got this order, or ever will. */
    record CommitGranted(long attempt) implements Order {}

    /** {@code host} is the address of the executor that has cached the partition, or empty. */
    record CacheHolder(long attempt, int rdd, int partition, String host) implements Order {}

    /** No more launches follow; those already given still run. */
    record CloseRun(long run) implements Order {}

    record Release(String application, int[] groups, int[] caches) implements Order {}

    record Unpersist(String application, int blob) implements Order {}

    record CloseApplication(String application) implements Order {}

    /** The executor answers with {@link Input.DriverAccepted}, so that no attempt is spent on one that has died. */
    record OfferDriver(int batch) implements Order {}

    /** {@code folder} is that of the batch's {@link dev.iskra.protocol.batches.Ticket}. */
    record StartDriver(int batch, int attempt, String folder, BatchSpec spec) implements Order {}

    record StopDriver(int batch, int attempt) implements Order {}

    /** No task or driver runs on the draining executor any more, or writes to the draining block server. */
    record Drained() implements Order {}

    /** No open application uses the jar, and many others have been used since. */
    record DropJar(String hash) implements Order {}

    /** The executor was declared lost in this epoch: it drops all that it holds and registers anew. */
    record Evicted(int epoch) implements Order {}
}
