package dev.iskra.support;

import java.time.Duration;
import java.util.stream.LongStream;

/** The bounds of a histogram of times. Micrometer's own would be about 70 series for each. */
public final class Buckets {
    private Buckets() {}

    /** 1 ms, 3 ms, 10 ms, 30 ms and so on. */
    public static Duration[] upTo(Duration longest) {
        return LongStream.iterate(1, millis -> millis <= longest.toMillis(), millis -> millis * 10)
                .flatMap(millis -> LongStream.of(millis, 3 * millis))
                .mapToObj(Duration::ofMillis)
                .toArray(Duration[]::new);
    }
}
