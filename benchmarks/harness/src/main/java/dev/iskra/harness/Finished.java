package dev.iskra.harness;

import java.time.Duration;
import java.util.List;

/** What a command left when it ended. */
public record Finished(List<String> command, int exitCode, String output, String errors, Duration elapsed) {
    private static final int SHOWN_CHARS = 6000;

    public Finished requireSuccess() {
        if (exitCode != 0) {
            throw new IllegalStateException(this.toString());
        }
        return this;
    }

    @Override
    public String toString() {
        return "`%s` exited with %d.%n%s%s".formatted(String.join(" ", command), exitCode, tail(output), tail(errors));
    }

    private static String tail(String text) {
        return text.substring(Math.max(0, text.length() - SHOWN_CHARS));
    }
}
