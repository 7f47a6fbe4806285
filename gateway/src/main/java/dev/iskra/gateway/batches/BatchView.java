package dev.iskra.gateway.batches;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.iskra.protocol.batches.Batch;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.Ticket;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A batch in Iskra's own API. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record BatchView(
        int id,
        String submissionId,
        String name,
        String owner,
        @Nullable String key,
        String state,
        @Nullable Integer position,
        int attempt,
        int attempts,
        List<String> applications,
        @Nullable String executor,
        @Nullable Integer exitCode,
        @Nullable String failure,
        Instant submitted,
        @Nullable Instant started,
        @Nullable Instant ended,
        @JsonRawValue @Nullable String request) {
    static BatchView of(BatchAnswer.Found found) {
        return of(found.batch(), found.shown());
    }

    static BatchView of(Batch batch, @Nullable String request) {
        Ticket ticket = batch.ticket();
        return new BatchView(
                batch.id(),
                BatchIds.submissionId(batch),
                ticket.name(),
                ticket.owner(),
                ticket.key(),
                batch.state().label(),
                batch.position(),
                batch.attempt(),
                ticket.attempts(),
                batch.applications(),
                batch.executor(),
                batch.exitCode(),
                batch.failure(),
                Instant.ofEpochMilli(batch.submitted()),
                instant(batch.started()),
                instant(batch.ended()),
                request);
    }

    private static @Nullable Instant instant(@Nullable Long millis) {
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }
}
