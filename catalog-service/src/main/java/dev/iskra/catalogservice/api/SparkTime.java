package dev.iskra.catalogservice.api;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Times as Spark's monitoring API writes them. */
final class SparkTime {
    private static final DateTimeFormatter FORMAT = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSS'GMT'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);
    private static final DateTimeFormatter ZONED =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS[XX][z]", Locale.ROOT);

    private SparkTime() {}

    /** Reads such a time, one with a zone like {@code +0100} in place of GMT, or a day, which starts in GMT. */
    static long parse(String text) {
        return text.contains("T")
                ? ZonedDateTime.parse(text, ZONED).toInstant().toEpochMilli()
                : LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli();
    }

    static String of(long epochMillis) {
        return FORMAT.format(Instant.ofEpochMilli(epochMillis));
    }
}
