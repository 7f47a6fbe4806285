package dev.iskra.protocol;

import dev.iskra.protocol.events.Thrown;
import org.jspecify.annotations.Nullable;

/**
 * Why a task or a job failed.
 *
 * @param exception the serialized throwable, if there was one and it could be serialized
 */
public record Failure(
        String message,
        @Nullable Payload exception,
        @Nullable Thrown thrown) {
    public static Failure of(String message) {
        return new Failure(message, null, null);
    }
}
