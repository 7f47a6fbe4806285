package dev.iskra.cli.submit;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a spark-submit command line asks for.
 *
 * @param settings those of {@code --conf}, overridden by the options that stand for one
 */
record Submission(String jar, @Nullable String mainClass, Map<String, String> settings, List<String> arguments) {}
