package dev.iskra.catalogservice.diagnosis;

import java.util.Locale;

/** Amounts as a finding words them. */
final class Words {
    private Words() {}

    static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    static String percent(long part, long whole) {
        return Math.min(100, Math.round(100.0 * part / whole)) + "%";
    }

    static String time(long millis) {
        if (millis < 1_000) {
            return millis + " ms";
        }
        return millis < 60_000
                ? String.format(Locale.ROOT, "%.1f s", millis / 1e3)
                : String.format(Locale.ROOT, "%.1f min", millis / 6e4);
    }

    static String size(long bytes) {
        int power = (Long.SIZE - 1 - Long.numberOfLeadingZeros(Math.max(1, bytes))) / 10;
        return power == 0
                ? bytes + " B"
                : String.format(Locale.ROOT, "%.1f %sB", bytes / Math.pow(1024, power), "KMGTPE".charAt(power - 1));
    }
}
