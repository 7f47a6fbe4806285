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

/** Deletes the uploads of batches that have ended, and the logs of those that the scheduler has forgotten. */
@Component
final class Sweeper {
    private static final Logger LOG = LoggerFactory.getLogger(Sweeper.class);
    private static final int FOLDERS_A_CALL = 2_000;

    /** An upload's submission may still be on its way, behind an outage of the scheduler or the broker. */
    private static final Duration UNCLAIMED_LIFE = Duration.ofDays(7);

    private final DurableStore store;
    private final BatchCalls calls;

    Sweeper(DurableStore store, BatchCalls calls) {
        this.store = store;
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
