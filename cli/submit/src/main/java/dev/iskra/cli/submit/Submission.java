package dev.iskra.cli.submit;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a spark-submit command line asks for.
 *
 * @param subject the job's jar, or the id of the batch that is asked about
 * @param settings from all their sources, each overridden by the next in Spark's order
 */
record Submission(
        Action action,
        String subject,
        @Nullable String mainClass,
        Map<String, String> settings,
        List<String> arguments,
        boolean verbose) {
    /** What Spark's launcher gives as the jar of a job whose classes all come from other options. */
    private static final String NO_JAR = "spark-internal";

    enum Action {
        RUN_HERE,
        RUN_ON_PLATFORM,
        STATUS,
        KILL,
        HELP,
        VERSION
    }

    boolean hasJar() {
        return !subject.equals(NO_JAR);
    }

    Submission with(Map<String, String> other) {
        return new Submission(action, subject, mainClass, other, arguments, verbose);
    }
}
