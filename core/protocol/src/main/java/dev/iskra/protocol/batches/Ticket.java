package dev.iskra.protocol.batches;

import org.jspecify.annotations.Nullable;

/**
 * What the scheduler needs to know of a batch.
 *
 * @param folder unique to one submission. It names the batch's uploads and logs in the durable store
 * @param key the sender's, by which repeats are known
 * @param fingerprint equal for two submissions of the same request
 * @param deadlineSeconds 0 for none
 */
public record Ticket(
        String folder,
        String name,
        String owner,
        @Nullable String key,
        String fingerprint,
        int attempts,
        long deadlineSeconds) {}
