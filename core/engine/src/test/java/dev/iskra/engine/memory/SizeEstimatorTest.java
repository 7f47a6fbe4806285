package dev.iskra.engine.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import scala.Tuple2;

class SizeEstimatorTest {
    private static final class Link {
        Link next;
    }

    @Test
    void smallRecordsAreSizedByTheirLayout() {
        assertThat(SizeEstimator.of(Arrays.asList(new long[10], null))).isEqualTo(96 + 2 * 4);
        assertThat(sizeOf(10_000, i -> new Tuple2<>("word" + (10_000 + i), (double) i)))
                .isCloseTo(10_000 * (4 + 24 + 56 + 24L), withinPercentage(2));
    }

    @Test
    void whatRecordsShareCountsOnce() {
        byte[] shared = new byte[1_000_000];

        assertThat(sizeOf(10_000, i -> new Tuple2<>(shared, null))).isCloseTo(1_280_000L, withinPercentage(2));
    }

    @Test
    @SuppressWarnings("UnnecessaryStringBuilder")
    void whatTheJdkHidesIsCounted() {
        List<IntFunction<Object>> holdersOf100Kilobytes = List.of(
                i -> Stream.generate(() -> new byte[1000]).limit(100).toList(),
                i -> Map.of(i, new byte[100_000]),
                i -> "я".repeat(50_000),
                i -> new StringBuilder(100_000),
                i -> new BitSet(800_000),
                i -> ByteBuffer.allocate(100_000),
                i -> BigInteger.ONE.shiftLeft(800_000));
        for (IntFunction<Object> holder : holdersOf100Kilobytes) {
            assertThat(sizeOf(10, holder))
                    .as(holder.apply(0).getClass().getName())
                    .isCloseTo(1_000_000L, withinPercentage(5));
        }
    }

    @Test
    void aLongRingNeedsNoStack() {
        Link first = new Link();
        Link last = first;
        for (int i = 1; i < 100_000; i++) {
            last.next = new Link();
            last = last.next;
        }
        last.next = first;

        assertThat(SizeEstimator.of(List.of(first))).isEqualTo(16 * 100_000 + 4);
    }

    private static long sizeOf(int count, IntFunction<Object> record) {
        return SizeEstimator.of(IntStream.range(0, count).mapToObj(record).toList());
    }
}
