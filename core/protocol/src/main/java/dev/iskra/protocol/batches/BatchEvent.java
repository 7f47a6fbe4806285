package dev.iskra.protocol.batches;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What listeners learn of batches. An event may be delivered twice. {@code key} is the sender's. */
public sealed interface BatchEvent {
    @Nullable
    String key();

    record BatchQueued(int batch, @Nullable String key, long time, String name, String owner) implements BatchEvent {}

    record BatchStarted(int batch, @Nullable String key, long time, int attempt, String executor)
            implements BatchEvent {}

    record BatchEnded(
            int batch,
            @Nullable String key,
            long time,
            String state,
            int attempts,
            List<String> applications,
            @Nullable Integer exitCode,
            @Nullable String failure)
            implements BatchEvent {}

    /** A record of {@code iskra.submissions} made no batch. */
    record BatchRefused(@Nullable String key, long time, String reason) implements BatchEvent {}
}
