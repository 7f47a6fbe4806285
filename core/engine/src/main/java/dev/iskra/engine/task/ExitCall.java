package dev.iskra.engine.task;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the code that is making the JVM exit. */
public final class ExitCall {
    private ExitCall() {}

    /** Null if no thread has asked for it. */
    public static @Nullable StackTraceElement inAnyThread() {
        return Thread.getAllStackTraces().values().stream()
                .map(ExitCall::in)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    static @Nullable StackTraceElement in(StackTraceElement[] frames) {
        for (int i = frames.length - 2; i >= 0; i--) {
            if (frames[i].getClassName().matches("java\\.lang\\.(System|Runtime)")
                    && frames[i].getMethodName().equals("exit")) {
                return frames[i + 1];
            }
        }
        return null;
    }
}
