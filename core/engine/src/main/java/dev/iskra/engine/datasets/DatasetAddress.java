package dev.iskra.engine.datasets;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;

/**
 * {@code catalog://NAME[@VERSION][/PATH]}.
 *
 * @param within a path or pattern among the version's files, with its first slash, or else empty
 */
public record DatasetAddress(String name, int version, String within) {
    public static final String SCHEME = "catalog";
    public static final int LATEST = 0;
    static final String NAME_PATTERN = "[A-Za-z0-9][A-Za-z0-9._-]{0,127}";
    private static final String PREFIX = SCHEME + "://";
    private static final int MAX_VERSION_DIGITS = 9;

    public DatasetAddress {
        if (!name.matches(NAME_PATTERN)) {
            throw invalid(
                    "'" + name + "' is not a dataset's name.",
                    "Use up to 128 ASCII letters, digits, dots, hyphens and underscores, with a letter or digit first.");
        }
        if ((within + "/").contains("/../")) {
            throw invalid("'" + within + "' leads out of the dataset '" + name + "'.", "Leave out the '..'.");
        }
    }

    /** Also true of a malformed one, which would otherwise pass for a relative path. */
    public static boolean isOne(String path) {
        return path.startsWith(SCHEME + ":");
    }

    /** Takes a list with commas. */
    public static boolean isAmong(String paths) {
        return isOne(paths) || paths.contains("," + SCHEME + ":");
    }

    public static DatasetAddress parse(String path) {
        if (!path.startsWith(PREFIX)) {
            throw invalid(
                    "'" + path + "' is not a dataset's address.",
                    "Write " + PREFIX + "NAME or " + PREFIX + "NAME@VERSION.");
        }
        int slash = (path + "/").indexOf('/', PREFIX.length());
        String within = path.substring(slash);
        String[] parts = path.substring(PREFIX.length(), slash).split("@", 2);
        return new DatasetAddress(
                parts[0], parts.length == 1 ? LATEST : versionOf(parts[1]), within.equals("/") ? "" : within);
    }

    /** The name that a save to the path publishes under. */
    public static String nameToSave(String path) {
        DatasetAddress address = parse(path);
        if (address.version != LATEST || !address.within.isEmpty()) {
            throw invalid(
                    "Cannot save to " + path + ": a save makes a whole new version, and a name has no slash.",
                    "Save to " + PREFIX + address.name + ", or to another name.");
        }
        return address.name;
    }

    public static int versionOf(String text) {
        if (text.equals("latest")) {
            return LATEST;
        }
        if (!isNumber(text)) {
            throw invalid("'" + text + "' is not a dataset's version.", "Give a whole number from 1, or latest.");
        }
        return Integer.parseInt(text);
    }

    static boolean isNumber(String text) {
        return !text.isEmpty()
                && text.length() <= MAX_VERSION_DIGITS
                && text.charAt(0) != '0'
                && text.chars().allMatch(digit -> digit >= '0' && digit <= '9');
    }

    public DatasetAddress at(int number) {
        return new DatasetAddress(name, number, within);
    }

    @Override
    public String toString() {
        return PREFIX + name + (version == LATEST ? "" : "@" + version) + within;
    }

    private static IskraException invalid(String problem, String remedy) {
        return new IskraException(ErrorCode.INVALID_DATASET_ADDRESS, problem, remedy);
    }
}
