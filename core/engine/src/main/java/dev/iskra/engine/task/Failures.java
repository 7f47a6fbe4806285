package dev.iskra.engine.task;

import dev.iskra.engine.blocks.BlocksUnavailableException;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Payload;
import java.io.IOException;
import java.io.NotSerializableException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what a task threw into its outcome. */
final class Failures {
    private static final int MAX_MESSAGE_CHARS = 2_000;
    private static final int MAX_CAUSES = 32;

    private Failures() {}

    static Outcome outcomeOf(Throwable thrown, @Nullable ApplicationRuntime runtime, BlockRef overflow) {
        Throwable cause = thrown;
        for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++, cause = cause.getCause()) {
            if (cause instanceof BlocksUnavailableException unavailable) {
                return new Outcome.BlocksUnavailable(
                        unavailable.server(), Outcome.BlocksUnavailable.NO_SHUFFLE, describe(unavailable));
            }
        }
        boolean hopeless = thrown instanceof IskraException || thrown instanceof NotSerializableException;
        Payload exception = runtime == null ? null : serialize(thrown, runtime, overflow);
        return new Outcome.Failed(new Failure(describe(thrown), exception, Traces.of(thrown)), !hopeless);
    }

    static String describe(Throwable thrown) {
        String text = thrown instanceof IskraException ? String.valueOf(thrown.getMessage()) : thrown.toString();
        return text.length() <= MAX_MESSAGE_CHARS ? text : text.substring(0, MAX_MESSAGE_CHARS) + "...";
    }

    private static @Nullable Payload serialize(Throwable thrown, ApplicationRuntime runtime, BlockRef overflow) {
        // An exception that cannot be serialized still shows its text and where it was thrown.
        Exception standIn = new Exception(describe(thrown));
        standIn.setStackTrace(thrown.getStackTrace());
        for (Throwable candidate : List.of(thrown, standIn)) {
            try {
                return runtime.writeSerialized(candidate, overflow);
            } catch (IOException | RuntimeException e) {
                standIn.addSuppressed(new Exception("The original exception was not sent: " + e));
            }
        }
        return null;
    }
}
