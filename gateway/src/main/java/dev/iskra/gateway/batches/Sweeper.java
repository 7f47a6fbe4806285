package dev.iskra.gateway.batches;

import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.BatchCall;
import dev.iskra.support.DurableStore;
import dev.iskra.support.logs.LogReader;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/** Deletes the uploads of batches that have ended, the logs of those that are forgotten, and retired artifacts. */
@Component
final class Sweeper {
    private static final Logger LOG = LoggerFactory.getLogger(Sweeper.class);
    private static final int FOLDERS_A_CALL = 2_000;

    /** An upload's submission may still be on its way, behind an outage of the scheduler or the broker. */
    private static final Duration UNCLAIMED_LIFE = Duration.ofDays(7);

    /** Well over the time for which a request waits for the scheduler. */
    private static final Duration RETIRED_LIFE = Duration.ofMinutes(2);

    private final DurableStore store;
    private final Artifacts artifacts;
    private final BatchCalls calls;

    Sweeper(DurableStore store, Artifacts artifacts, BatchCalls calls) {
        this.store = store;
        this.artifacts = artifacts;
        this.calls = calls;
    }

    @Scheduled(initialDelay = 10, fixedDelay = 10, timeUnit = TimeUnit.SECONDS)
    void sweepUploads() {
        Instant stale = Instant.now().minus(UNCLAIMED_LIFE);
        sweep(Uploads.ROOT, true, folder -> Stamp.timeOf(folder).isBefore(stale));
    }

    @Scheduled(initialDelay = 1, fixedDelay = 5, timeUnit = TimeUnit.MINUTES)
    void sweepLogs() {
        sweep(LogReader.ROOT, false, folder -> true);
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void sweepArtifacts() {
        try {
            artifacts.sweep(
                    Instant.now().minus(RETIRED_LIFE),
                    files -> ((BatchAnswer.Claimed) calls.ask(new BatchCall.Needs(files))).ofUnfinished());
        } catch (IOException | ResponseStatusException e) {
            LOG.warn("Cannot sweep the artifacts now: {}", e.toString());
        }
    }

    private void sweep(String root, boolean ofEnded, Predicate<String> ifUnclaimed) {
        try {
            List<String> all = store.list(root).stream()
                    .filter(name -> name.matches(Stamp.PATTERN))
                    .toList();
            for (int from = 0; from < all.size(); from += FOLDERS_A_CALL) {
                List<String> folders = all.subList(from, Math.min(all.size(), from + FOLDERS_A_CALL));
                BatchAnswer.Claimed claimed = (BatchAnswer.Claimed) calls.ask(new BatchCall.Claim(folders));
                Set<String> unfinished = Set.copyOf(claimed.ofUnfinished());
                Set<String> ended = Set.copyOf(claimed.ofEnded());
                for (String folder : folders) {
                    if (ended.contains(folder) ? ofEnded : !unfinished.contains(folder) && ifUnclaimed.test(folder)) {
                        store.delete(root + "/" + folder);
                    }
                }
            }
        } catch (IOException | ResponseStatusException e) {
            LOG.warn("Cannot sweep {} now: {}", root, e.toString());
        }
    }
}
