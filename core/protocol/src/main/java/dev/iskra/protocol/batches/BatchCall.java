package dev.iskra.protocol.batches;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a gateway asks the scheduler about batches. Each gets one {@link BatchAnswer} that ends it. */
public sealed interface BatchCall {
    /**
     * Asks for a new batch.
     *
     * @param shown the request as JSON, without its secrets
     * @param soleOfItsName whether to refuse it while another of its name has not ended
     * @param maxQueued how many batches may wait
     */
    record Submit(Ticket ticket, BatchSpec spec, String shown, boolean soleOfItsName, int maxQueued)
            implements BatchCall {}

    /** Finds the batch of a request that was submitted before, as a second {@link Submit} would. */
    record Repeat(String key, String fingerprint) implements BatchCall {}

    record Find(int id) implements BatchCall {}

    /** Null matches all, and so do no states. Of the matches, it skips {@code skip} and gives up to {@code limit}. */
    record Search(
            List<Batch.State> states,
            @Nullable String name,
            @Nullable String owner,
            @Nullable String key,
            int beforeId,
            boolean withDismissed,
            boolean newestFirst,
            int skip,
            int limit)
            implements BatchCall {}

    record Kill(int id, String reason, boolean dismiss) implements BatchCall {}

    record KillAll(String reason) implements BatchCall {}

    record DismissEnded() implements BatchCall {}

    /** Which of the folders belong to batches? */
    record Claim(List<String> folders) implements BatchCall {}

    /** Which of these files of the durable store do unfinished batches need? */
    record Needs(List<String> files) implements BatchCall {}
}
