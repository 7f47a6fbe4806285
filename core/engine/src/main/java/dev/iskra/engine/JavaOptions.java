package dev.iskra.engine;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Options for a JVM, as settings write them. */
public final class JavaOptions {
    private JavaOptions() {}

    public static List<String> ofDriver(Map<String, String> settings) {
        List<String> options = new ArrayList<>();
        for (String key : List.of("spark.driver.defaultJavaOptions", "spark.driver.extraJavaOptions")) {
            for (String option : words(settings.getOrDefault(key, ""))) {
                if (option.startsWith("-Xmx")) {
                    throw new IskraException(
                            ErrorCode.INVALID_SETTING,
                            key + " has " + option + ".",
                            "Set the driver's heap with --driver-memory or spark.driver.memory.");
                }
                options.add(option);
            }
        }
        return options;
    }

    /** Splits at spaces outside quotes. A backslash keeps the next character, except between single quotes. */
    public static List<String> words(String text) {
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
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "The driver's Java options have a " + quote + " that is not closed.",
                    "Close it, or put a backslash before it.");
        }
        return words;
    }
}
