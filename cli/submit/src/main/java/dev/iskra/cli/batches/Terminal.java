package dev.iskra.cli.batches;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Map;

/** Shows other people's text so that a terminal takes none of it for a command. */
public final class Terminal {
    private Terminal() {}

    /** The scripts say so, since the JVM cannot tell it of standard output alone. */
    public static boolean isStandardOutput() {
        return Boolean.getBoolean("dev.iskra.terminal");
    }

    public static String line(String text) {
        return lines(text).replace("\n", "\\n").replace("\t", "\\t");
    }

    /** Keeps line feeds and tabs. */
    public static String lines(String text) {
        StringBuilder shown = new StringBuilder();
        for (char character : text.replace("\r\n", "\n").toCharArray()) {
            boolean reorders =
                    (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
            if (reorders || (Character.isISOControl(character) && character != '\n' && character != '\t')) {
                shown.append("\\u").append(HexFormat.of().toHexDigits(character));
            } else {
                shown.append(character);
            }
        }
        return shown.toString();
    }

    /** One field to a line, as {@code "key" : value}, which is also how Spark prints it. */
    public static String json(JsonNode json) throws IOException {
        return GatewayCalls.JSON
                .writerWithDefaultPrettyPrinter()
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .writeValueAsString(json);
    }

    public static String jsonLine(Map<String, Object> fields) throws IOException {
        return GatewayCalls.JSON
                .writer()
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .writeValueAsString(fields);
    }
}
