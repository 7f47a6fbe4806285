package dev.iskra.scheduling;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Pool;
import dev.iskra.protocol.StagePlan;
import dev.iskra.protocol.batches.Batch;
import dev.iskra.protocol.batches.BatchSpec;
import dev.iskra.protocol.events.TaskAttempt;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The scheduler's whole state, less what can be derived from it. */
public record Snapshot(
        long tick,
        long lastAttempt,
        long lastAttemptAtTick,
        long lastRun,
        boolean gatewaySeen,
        List<Pool> pools,
        List<OfApplication> applications,
        List<String> admitted,
        List<String> idleJars,
        List<OfExecutor> executors,
        List<OfBlockServer> blockServers,
        Map<String, List<String>> handedOver,
        int lastBatch,
        List<OfBatch> batches) {
    record OfApplication(
            ApplicationSpec spec,
            long lastSequence,
            long lastAttempt,
            int leaseAge,
            List<OfStage> stages,
            List<OfJob> jobs,
            Map<Integer, Map<Integer, String>> cached,
            List<String> informed,
            Map<String, Exclusions.Strikes> strikes,
            Map<Integer, StagePlan> cleanups,
            boolean abandoned,
            boolean hearsOfTasks,
            Map<Long, String> accumulatorTotals) {}

    record OfStage(
            StagePlan plan,
            boolean writesShuffle,
            long[] unfinished,
            long[] counted,
            Map<Integer, MapOutput> outputs,
            Map<Integer, Long> committers,
            List<Integer> speculated,
            boolean consumed,
            Map<Integer, Long> consumedDigests,
            Map<Integer, Setbacks> setbacks,
            int blockFailures,
            long run,
            long lastAttempt,
            List<String> informed,
            int measuredTasks,
            long measuredMicros,
            int localityWait,
            StageStory.Saved story) {}

    record OfJob(int id, int stage, Map<String, String> properties, boolean rehearsal, int idleTicks) {}

    record OfExecutor(
            Input.ExecutorJoined joined,
            int silence,
            boolean draining,
            long lastAttempt,
            long express,
            List<OfAttempt> attempts,
            List<Long> dying) {}

    record OfAttempt(
            long id,
            String application,
            int stage,
            int partition,
            String blockServer,
            long tick,
            boolean alone,
            @Nullable TaskAttempt told) {}

    record OfBlockServer(BlockServer server, int silence, boolean suspect, boolean draining) {}

    record OfBatch(
            Batch batch,
            String shown,
            @Nullable BatchSpec spec,
            BatchRecord.@Nullable Seat seat,
            BatchRecord.@Nullable Verdict verdict,
            long notBeforeTick) {}
}
