package dev.iskra.cli.submit;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** A file of settings, as spark-defaults.conf is: Java's properties in UTF-8, with the values trimmed. */
final class PropertiesFile {
    private static final int MAX_MEGABYTES = 16;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private PropertiesFile() {}

    static Map<String, String> read(Path file) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(textOf(file)));
        } catch (CharacterCodingException e) {
            throw unreadable(file, "it is not UTF-8 text. Save it as UTF-8");
        } catch (IOException e) {
            throw unreadable(file, e.toString());
        } catch (IllegalArgumentException e) {
            throw unreadable(file, "it has a \\u that is no Unicode escape. Write a backslash as \\\\");
        }
        Map<String, String> settings = new TreeMap<>();
        for (String key : properties.stringPropertyNames()) {
            for (int i = 0; i < key.length(); i++) {
                char character = key.charAt(i);
                // Such a key would look right and set nothing.
                if (character > '~'
                        && (Character.isSpaceChar(character) || Character.getType(character) == Character.FORMAT)) {
                    throw unreadable(
                            file, "the key '%s' holds the invisible character U+%04X".formatted(key, (int) character));
                }
            }
            settings.put(key, trim(properties.getProperty(key)));
        }
        return settings;
    }

    private static String textOf(Path file) throws IOException {
        // The script may have it read twice, which a pipe would not bear.
        if (!Files.isRegularFile(file)) {
            throw unreadable(file, Files.exists(file) ? "it is not a regular file" : "there is no such file");
        }
        if (Files.size(file) > MAX_MEGABYTES << 20) {
            throw unreadable(file, "it is larger than the limit of " + MAX_MEGABYTES + " MB");
        }
        String text = Files.readString(file);
        if (text.indexOf('\0') >= 0) {
            throw new CharacterCodingException();
        }
        return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
    }

    /** As on Spark, a line break that is written as an escape stays, since it may be a record delimiter. */
    private static String trim(String value) {
        int start = 0;
        int end = value.length();
        while (start < end && isPadding(value.charAt(start))) {
            start++;
        }
        while (end > start && isPadding(value.charAt(end - 1))) {
            end--;
        }
        return value.substring(start, end);
    }

    private static boolean isPadding(char character) {
        return character <= ' ' && character != '\r' && character != '\n';
    }

    private static CommandException unreadable(Path file, String cause) {
        return new CommandException("Cannot read the settings in " + file + ": " + cause + ".");
    }
}
