package dev.iskra.support.logs;

import java.util.Locale;

/**
 * One file of a driver's log. The durable store cannot append, so the last segment is written anew as it grows.
 *
 * @param start the offset of its first byte in the log
 * @param lineEnds how many line feeds the log has up to {@code end}
 */
record LogSegment(long start, long end, long lineEnds) {
    static LogSegment named(String name) {
        String[] numbers = name.split("-", -1);
        return new LogSegment(Long.parseLong(numbers[0]), Long.parseLong(numbers[1]), Long.parseLong(numbers[2]));
    }

    /** Names sort by start, then by end. */
    String name() {
        return String.format(Locale.ROOT, "%013d-%013d-%d", start, end, lineEnds);
    }
}
