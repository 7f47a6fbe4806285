package dev.iskra.gateway.batches;

import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/** Names in the durable store that are unique, and sort by the time of their making. */
final class Stamp {
    static final String PATTERN = "[0-9a-f]{28}";
    private static final int TIME_DIGITS = 12;
    private static final AtomicLong LAST_MILLIS = new AtomicLong();

    private Stamp() {}

    static String next() {
        long millis = LAST_MILLIS.updateAndGet(last -> Math.max(last + 1, System.currentTimeMillis()));
        return HexFormat.of().toHexDigits(millis, TIME_DIGITS)
                + HexFormat.of().toHexDigits(UUID.randomUUID().getLeastSignificantBits());
    }

    static Instant timeOf(String stamp) {
        return Instant.ofEpochMilli(HexFormat.fromHexDigitsToLong(stamp, 0, TIME_DIGITS));
    }
}
