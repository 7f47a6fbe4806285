package dev.iskra.engine.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.Settings;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.ByteSink;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.keys.KeyOrder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import scala.Tuple2;

class EncodedPairsTest {
    private static final Codecs CODECS =
            new Codecs(EncodedPairsTest.class.getClassLoader(), new Settings(Map.of()), unused -> {});
    private static final double[] REALS = {
        0.0, -0.0, Double.NaN, Double.longBitsToDouble(-1), Double.NEGATIVE_INFINITY, Double.MIN_VALUE
    };

    @Test
    void sortsNumbers() throws Exception {
        checkNatural(random -> random.nextInt() >> random.nextInt(32));
        checkNatural(random -> random.nextLong() >> random.nextInt(64));
        checkNatural(random -> random.nextBoolean() ? REALS[random.nextInt(REALS.length)] : random.nextGaussian());
    }

    @Test
    void sortsStringsByUtf16Unit() throws Exception {
        for (String alphabet : List.of("ab", "\0\1", "a\177\200ÿ", "\0aÿ\u0100\uD800\uDC00\uFFFF")) {
            checkNatural(random -> text(random, alphabet, 17));
        }
    }

    @Test
    void sortsStringsWithLongCommonPrefixes() throws Exception {
        for (int common : new int[] {120, 188, 444, 1000}) {
            checkNatural(random -> "x".repeat(common) + text(random, "\0a", 10));
            checkNatural(random -> "x".repeat(common) + text(random, "\0aя", 10));
        }
    }

    @Test
    void sortsOtherKeysAndByComparators() throws Exception {
        checkNatural(random -> BigDecimal.valueOf(random.nextInt(100), random.nextInt(3)));
        checkNatural(random -> (float) random.nextInt(50));
        check(
                random -> random.nextInt(9) == 0 ? null : text(random, "aAbB", 4),
                Comparator.nullsFirst(String.CASE_INSENSITIVE_ORDER));
    }

    @Test
    void keysOfTwoTypesHaveNoNaturalOrder() throws Exception {
        EncodedPairs pairs = encode(List.of(new Tuple2<>(1, 0), new Tuple2<>(2L, 1)));

        assertThatThrownBy(() -> pairs.sort(KeyOrder.natural(true))).isInstanceOf(ClassCastException.class);
    }

    private static <K extends Comparable<K>> void checkNatural(Function<Random, K> keys) throws Exception {
        check(keys, Comparator.naturalOrder());
    }

    private static <K> void check(Function<Random, K> keys, Comparator<K> comparator) throws Exception {
        for (int size : new int[] {0, 1, 24, 25, 3000}) {
            for (boolean ascending : new boolean[] {true, false}) {
                Random random = new Random(size);
                List<Tuple2<K, Integer>> records = IntStream.range(0, size)
                        .mapToObj(i -> new Tuple2<>(keys.apply(random), i))
                        .toList();
                EncodedPairs pairs = encode(records);

                pairs.sort(KeyOrder.of(comparator, ascending));

                List<Object> arrivals = new ArrayList<>();
                for (int i = 0; i < pairs.count(); i++) {
                    arrivals.add(((Tuple2<?, ?>) pairs.decode(i))._2());
                }
                Comparator<Tuple2<K, Integer>> byKey =
                        Comparator.comparing(Tuple2::_1, ascending ? comparator : comparator.reversed());
                assertThat(arrivals)
                        .as("size and seed %d, ascending %s", size, ascending)
                        .isEqualTo(
                                records.stream().sorted(byKey).map(Tuple2::_2).toList());
            }
        }
    }

    private static EncodedPairs encode(List<? extends Tuple2<?, ?>> records) throws Exception {
        Encoder encoder = CODECS.encoder();
        ByteSink sink = new ByteSink();
        List<byte[]> pages = new ArrayList<>();
        for (Tuple2<?, ?> record : records) {
            encoder.write(sink, record._1());
            encoder.write(sink, record._2());
            if (sink.size() > 2000) {
                pages.add(encoder.seal(sink));
            }
        }
        pages.add(encoder.seal(sink));
        return new EncodedPairs(PageSource.of(pages), CODECS.decoder());
    }

    private static String text(Random random, String alphabet, int longest) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(longest + 1), 0, alphabet.length()).forEach(i -> text.append(alphabet.charAt(i)));
        return text.toString();
    }
}
