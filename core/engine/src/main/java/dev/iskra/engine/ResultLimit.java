package dev.iskra.engine;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;

/** What one job may return to its driver, in encoded bytes. Each task checks its own part, and the driver the sum. */
public final class ResultLimit {
    private static final String KEY = "spark.driver.maxResultSize";
    private static final long DEFAULT_BYTES = 1L << 30;

    private ResultLimit() {}

    public static long of(Settings settings) {
        long bytes = settings.bytes(KEY, 'b', DEFAULT_BYTES);
        return bytes == 0 ? Long.MAX_VALUE : bytes;
    }

    public static IskraException exceeded(long limit) {
        String size = limit < 1 << 20 ? limit + " bytes" : (limit >> 20) + " MB";
        return new IskraException(
                ErrorCode.RESULT_TOO_LARGE,
                "The job's results are bigger than " + KEY + " (" + size + ").",
                "Use take(n) or toLocalIterator(), save the records instead, or raise the limit.");
    }
}
