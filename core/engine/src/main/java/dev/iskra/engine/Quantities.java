package dev.iskra.engine;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads times and sizes as Spark's settings write them, such as {@code 50s} and {@code 4g}. Both round down. */
public final class Quantities {
    private static final Pattern FORM = Pattern.compile("(-?[0-9]+)([a-z]*)");
    private static final Pattern SIZE_SUFFIX = Pattern.compile("b|[kmgtp](b|i|ib)?");
    private static final String SIZE_UNITS = "bkmgtp";
    private static final Map<String, TimeUnit> TIME_UNITS = Map.of(
            "us", TimeUnit.MICROSECONDS,
            "ms", TimeUnit.MILLISECONDS,
            "s", TimeUnit.SECONDS,
            "m", TimeUnit.MINUTES,
            "min", TimeUnit.MINUTES,
            "h", TimeUnit.HOURS,
            "d", TimeUnit.DAYS);

    private Quantities() {}

    /** A bare number is in {@code unit} already. */
    public static long time(String key, String text, TimeUnit unit) {
        Matcher parts = partsOf(text);
        TimeUnit given = !parts.matches() ? null : parts.group(2).isEmpty() ? unit : TIME_UNITS.get(parts.group(2));
        if (given == null) {
            throw new NumberFormatException(
                    key + " is '" + text + "', not a whole number with one of us, ms, s, m, min, h or d");
        }
        return unit.convert(Long.parseLong(parts.group(1)), given);
    }

    /** A bare number is in {@code unit} already, which is one of b, k, m and g. */
    public static long size(String key, String text, char unit) {
        Matcher parts = partsOf(text);
        if (!parts.matches()
                || parts.group(1).startsWith("-")
                || !(parts.group(2).isEmpty()
                        || SIZE_SUFFIX.matcher(parts.group(2)).matches())) {
            throw new NumberFormatException(
                    key + " is '" + text + "', not a whole number with one of b, k, m, g, t or p");
        }
        long number = Long.parseLong(parts.group(1));
        char given = parts.group(2).isEmpty() ? unit : parts.group(2).charAt(0);
        int shift = 10 * (SIZE_UNITS.indexOf(given) - SIZE_UNITS.indexOf(unit));
        if (shift > 0 && number > Long.MAX_VALUE >> shift) {
            throw new IllegalArgumentException(key + " is '" + text + "', which is too large for a long");
        }
        return shift > 0 ? number << shift : number >> -shift;
    }

    private static Matcher partsOf(String text) {
        return FORM.matcher(text.trim().toLowerCase(Locale.ROOT));
    }
}
