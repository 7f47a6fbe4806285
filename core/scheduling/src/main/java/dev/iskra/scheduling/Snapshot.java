package dev.iskra.scheduling;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.StagePlan;
import java.util.List;
import java.util.Map;

/** The scheduler's whole state, less what can be derived from it. */
public record Snapshot(
        long lastAttempt,
        long lastRun,
        boolean gatewaySeen,
        List<OfApplication> applications,
        List<String> admitted,
        List<OfExecutor> executors,
        List<OfBlockServer> blockServers) {

    record OfApplication(
            ApplicationSpec spec,
            long lastSequence,
            long lastAttempt,
            int leaseAge,
            List<OfStage> stages,
            List<OfJob> jobs,
            Map<Integer, Map<Integer, String>> cached,
            List<String> informed) {}

    record OfStage(
            StagePlan plan,
            boolean writesShuffle,
            long[] unfinished,
            long[] counted,
            Map<Integer, MapOutput> outputs,
            Map<Integer, Long> committers,
            boolean consumed,
            Map<Integer, Long> consumedDigests,
            Map<Integer, Integer> failures,
            int blockFailures,
            long run,
            List<String> informed,
            int measuredTasks,
            long measuredMicros,
            int localityWait) {}

    record OfJob(
            int id,
            int stage,
            Map<String, String> properties,
            boolean rehearsal,
            Map<String, Integer> completedTasks,
            int failedTasks) {}

    record OfExecutor(
            Input.ExecutorJoined joined, int silence, long lastAttempt, List<OfAttempt> attempts, List<Long> dying) {}

    record OfAttempt(long id, String application, int stage, int partition) {}

    record OfBlockServer(BlockServer server, int silence, boolean suspect) {}
}
