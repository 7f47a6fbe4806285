package dev.iskra.protocol.events;

import org.jspecify.annotations.Nullable;

/**
 * A task's exception, as text.
 *
 * @param rootCause the class and message of the last of its causes
 * @param userLine the frame of the job's own code that is nearest to that, if any
 * @param trace as {@code printStackTrace} gives it, less the engine's frames
 */
public record Thrown(
        String type,
        @Nullable String message,
        String rootCause,
        @Nullable String userLine,
        String trace) {}
