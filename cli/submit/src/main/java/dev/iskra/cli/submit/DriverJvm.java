package dev.iskra.cli.submit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a submission asks of its driver's JVM. When that takes more than the script can read off the command line, it
 * runs this class first, so that the driver is still the script's own process and any signal reaches it.
 *
 * @param memory empty for the default
 */
public record DriverJvm(String memory, String libraryPath, List<String> options) {
    static DriverJvm of(Map<String, String> settings, Map<String, String> environment) {
        List<String> options = new ArrayList<>(words(environment.getOrDefault("SPARK_SUBMIT_OPTS", "")));
        for (String key : List.of("spark.driver.defaultJavaOptions", "spark.driver.extraJavaOptions")) {
            for (String option : words(settings.getOrDefault(key, ""))) {
                if (option.startsWith("-Xmx")) {
                    throw CommandException.misuse(
                            "Set the driver's heap with --driver-memory, not with " + option + ".");
                }
                options.add(option);
            }
        }
        String memory = settings.get("spark.driver.memory");
        return new DriverJvm(
                memory == null ? "" : MemorySize.parse(memory).toString(),
                settings.getOrDefault("spark.driver.extraLibraryPath", ""),
                options);
    }

    /** Takes spark-submit's arguments, and prints the memory, the library path and the options, each between NULs. */
    public static void main(String[] args) {
        try {
            Submission submission = new SubmitOptions().parse(System.getenv(), args);
            if (submission.action() == Submission.Action.RUN_HERE) {
                DriverJvm jvm = of(submission.settings(), System.getenv());
                List<String> fields = new ArrayList<>(List.of("", jvm.memory, jvm.libraryPath));
                fields.addAll(jvm.options);
                System.out.print(String.join("\0", fields) + "\0");
                System.out.flush();
            }
        } catch (CommandException e) {
            // The JVM that follows meets the same fault, and explains it.
        }
    }

    /** Splits at spaces outside quotes. A backslash keeps the next character, except between single quotes. */
    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        char quote = 0;
        for (int i = 0; i <= text.length(); i++) {
            char character = i < text.length() ? text.charAt(i) : ' ';
            if (character == '\\' && quote != '\'' && i + 1 < text.length()) {
                word.append(text.charAt(++i));
            } else if (quote == 0 ? character == '"' || character == '\'' : character == quote) {
                quote = quote == 0 ? character : 0;
            } else if (quote != 0 || !Character.isWhitespace(character)) {
                word.append(character);
            } else if (!word.isEmpty()) {
                words.add(word.toString());
                word.setLength(0);
            }
        }
        if (quote != 0) {
            throw CommandException.misuse("The driver's Java options have a " + quote + " that is not closed.");
        }
        return words;
    }
}
