package dev.iskra.protocol;

import org.jspecify.annotations.Nullable;

/**
 * Why a task or a job failed.
 *
 * @param exception the serialized throwable, if there was one and it could be serialized
 */
public record Failure(String message, @Nullable Payload exception) {
    public static Failure of(String message) {
        return new Failure(message, null);
    }
}
