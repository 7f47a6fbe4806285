package dev.iskra.engine.codec;

import static dev.iskra.engine.codec.RandomValues.describe;
import static dev.iskra.engine.codec.RoundTrip.copy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.Settings;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import scala.Tuple2;
import scala.Tuple3;

class CodecsTest {
    @Test
    void valuesOfEveryTagComeBackAndSkipAsTheyRead() throws Exception {
        Set<Integer> tags = new HashSet<>();
        Encoder encoder = RoundTrip.JAVA.encoder();
        Decoder decoder = RoundTrip.JAVA.decoder();
        ByteSink sink = new ByteSink();
        for (int seed = 0; seed < 100; seed++) {
            RandomValues random = new RandomValues(seed);
            List<Object> values =
                    Stream.generate(() -> random.next(3)).limit(50).toList();
            // A new encoder now and then, since one that has met a JDK class in a tuple stops trying Kryo on tuples.
            encoder = seed % 3 == 0 ? RoundTrip.JAVA.encoder() : encoder;
            for (Object value : values) {
                encoder.write(sink, value);
            }
            Page page = decoder.parse(encoder.seal(sink));
            decoder.seek(page, 0);
            for (Object value : values) {
                int start = decoder.position();
                tags.add(page.bytes()[start] & 0xFF);
                decoder.skip();
                int skipped = decoder.position();
                decoder.seek(page, start);
                assertThat(describe(decoder.read())).as("seed %d", seed).isEqualTo(describe(value));
                assertThat(decoder.position()).as("seed %d", seed).isEqualTo(skipped);
            }
            assertThat(decoder.hasMore()).isFalse();
        }
        assertThat(tags)
                .containsAll(IntStream.rangeClosed(Tag.NULL, Tag.LIST).boxed().toList())
                .contains(Tag.SMALL_INT, Tag.SHORT_LATIN1 - 1, Tag.SHORT_LATIN1, 255);
    }

    @Test
    void veryLongStringsSurviveOnEveryPath() throws Exception {
        for (String text : List.of("é".repeat(300_000), "я\uD800".repeat(150_000))) {
            assertThat(copy(text)).isEqualTo(text);
            assertThat(copy(new String[] {text})).containsExactly(text);
            assertThat(copy(List.of(text))).containsExactly(text);
        }
    }

    @Test
    void aSpecializedTupleArrivesWithFieldsThatJavaCanRead() throws Exception {
        Tuple2<?, ?> copy = copy(new scala.Tuple2$mcII$sp(1, 2));

        assertThat(List.of(copy._1, copy._2)).isEqualTo(List.of(1, 2));
    }

    @Test
    void aMissingClassIsNamed() throws Exception {
        byte[] page = RoundTrip.JAVA.serialize(new Tuple2<>(1, 2));
        Decoder stranger =
                new Codecs(ClassLoader.getPlatformClassLoader(), new Settings(Map.of()), unused -> {}).decoder();

        assertThatThrownBy(() -> stranger.parse(page))
                .isInstanceOf(ClassNotFoundException.class)
                .hasMessageContaining("scala.Tuple2");
    }

    @Test
    void aSnapshotIsApartFromItsOriginalUnlessThatCannotChange() throws Exception {
        Copier copier = new Copier(RoundTrip.JAVA.encoder(), RoundTrip.JAVA.decoder(), unused -> false);
        int[] array = {1};
        List<String> list = new ArrayList<>(List.of("a"));
        List<Object> snapshots = Arrays.asList(
                copier.copy(new Tuple2<>("k", array)), copier.copy(list), copier.copy(new Tuple3<>(1, array, list)));
        String before = describe(snapshots);

        array[0] = 2;
        list.clear();

        assertThat(describe(snapshots)).isEqualTo(before).contains("int[][Integer 1]", "ArrayList[String a]");
        for (Object kept : List.of(new Tuple2<>("k", 1), BigDecimal.ONE, Instant.EPOCH, Thread.currentThread())) {
            assertThat(copier.copy(kept)).isSameAs(kept);
        }
    }
}
