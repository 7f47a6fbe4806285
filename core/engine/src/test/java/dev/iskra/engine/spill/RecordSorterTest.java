package dev.iskra.engine.spill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.PageWriter;
import dev.iskra.engine.keys.KeyOrder;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scala.Tuple2;

class RecordSorterTest {
    private static final long AMPLE = 1L << 30;
    private static final long SCARCE = 300_000;

    @TempDir
    static Path folder;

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
        FakeWorkspace workspace = new FakeWorkspace(AMPLE, folder);
        assertThatThrownBy(
                        () -> sort(List.of(new Tuple2<>(1, 0), new Tuple2<>(2L, 1)), KeyOrder.natural(true), workspace))
                .isInstanceOf(ClassCastException.class);
    }

    @Test
    void mergesRunsWhoseKeysHaveDifferentKindsOfPrefix() throws Exception {
        Random random = new Random(1);
        List<Tuple2<String, Integer>> records = IntStream.range(0, 30_000)
                .mapToObj(i -> new Tuple2<>(text(random, i / 10_000 == 1 ? "aя" : "abÿ", 12), i))
                .toList();
        try (FakeWorkspace workspace = new FakeWorkspace(SCARCE, folder)) {
            assertThat(sort(records, KeyOrder.natural(true), workspace))
                    .isEqualTo(records.stream()
                            .sorted(Comparator.comparing(Tuple2::_1))
                            .map(Tuple2::_2)
                            .toList());
            assertThat(workspace.spillFiles()).as("a file for each pass").isGreaterThan(1);
        }
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamed() throws Exception {
        Path blocked = Files.createFile(folder.resolve("blocked"));
        List<Tuple2<Integer, Integer>> records =
                IntStream.range(0, 30_000).mapToObj(i -> new Tuple2<>(i, i)).toList();
        assertThatThrownBy(() -> sort(records, KeyOrder.natural(true), new FakeWorkspace(SCARCE, blocked)))
                .hasMessageContaining(blocked.toString());
    }

    private static <K extends Comparable<K>> void checkNatural(Function<Random, K> keys) throws Exception {
        check(keys, Comparator.naturalOrder());
    }

    private static <K> void check(Function<Random, K> keys, Comparator<K> comparator) throws Exception {
        for (int size : new int[] {0, 1, 24, 25, 3000, 15_000}) {
            for (boolean ascending : new boolean[] {true, false}) {
                Random random = new Random(size);
                List<Tuple2<K, Integer>> records = IntStream.range(0, size)
                        .mapToObj(i -> new Tuple2<>(keys.apply(random), i))
                        .toList();
                List<Object> arrivals;
                try (FakeWorkspace workspace = new FakeWorkspace(size > 3000 ? SCARCE : AMPLE, folder)) {
                    arrivals = sort(records, KeyOrder.of(comparator, ascending), workspace);
                    assertThat(workspace.spillFiles() > 0).isEqualTo(size > 3000);
                    assertThat(workspace.budget.used()).isZero();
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

    private static List<Object> sort(List<? extends Tuple2<?, ?>> records, KeyOrder order, Workspace workspace)
            throws Exception {
        RecordSorter sorter = new RecordSorter(2, order, workspace);
        PageWriter pages = new PageWriter(workspace.newEncoder(), sorter::add);
        for (Tuple2<?, ?> record : records) {
            pages.startRecord();
            pages.write(record._1());
            pages.write(record._2());
        }
        pages.flush();
        SortedRecords sorted = sorter.finish();
        List<Object> values = new ArrayList<>();
        for (Decoder record = sorted.next(); record != null; record = sorted.next()) {
            record.skip();
            values.add(record.read());
        }
        return values;
    }

    private static String text(Random random, String alphabet, int longest) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(longest + 1), 0, alphabet.length()).forEach(i -> text.append(alphabet.charAt(i)));
        return text.toString();
    }
}
