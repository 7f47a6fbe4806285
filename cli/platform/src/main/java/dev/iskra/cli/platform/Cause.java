package dev.iskra.cli.platform;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds why a process ended in the last of its output. */
final class Cause {
    private static final int MAX_CHARS = 500;

    /** The most telling first: Spring Boot's own analysis, a trace's root cause, any exception, the last line. */
    private static final List<Pattern> SIGNS = List.of(
            Pattern.compile("(?m)^Description:\\s+(\\S.*)"),
            Pattern.compile("(?m)^Caused by: (.*)"),
            Pattern.compile("(?m)^(?:Exception in thread \\S+ )?((?:\\w+\\.)+[\\w$]*(?:Exception|Error)\\b.*)"),
            Pattern.compile("(?m)^(?!Error: (?:Could not create|A fatal))(\\S.*)"));

    private Cause() {}

    static String in(String output) {
        for (Pattern sign : SIGNS) {
            Optional<MatchResult> last = sign.matcher(output).results().reduce((earlier, later) -> later);
            if (last.isPresent()) {
                String cause = last.get().group(1).strip();
                return cause.length() <= MAX_CHARS ? cause : cause.substring(0, MAX_CHARS) + "...";
            }
        }
        return "it printed nothing";
    }
}
