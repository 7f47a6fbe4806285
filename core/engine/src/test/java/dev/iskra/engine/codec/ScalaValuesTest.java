package dev.iskra.engine.codec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.engine.interop.ScalaContainers;
import dev.iskra.engine.interop.ScalaGroup;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import scala.Option;
import scala.Some;
import scala.Tuple2;
import scala.collection.mutable.Buffer;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/** Scala's common values stay clear of Java serialization. The end-to-end cases compare them with Spark's. */
class ScalaValuesTest {
    private static final Buffer<Integer> NUMBERS = CollectionConverters.asScala(List.of(1, 2, 3, 4, 5, 6));

    private record Holder(Object value) implements Serializable {}

    static List<Object> tagged() {
        return List.of(
                Option.empty(),
                new Some<>(new Some<>("a")),
                NUMBERS.toList(),
                NUMBERS.toList().take(0),
                new ScalaGroup(new ArrayList<>(List.of(1))));
    }

    static Stream<Object> all() {
        return Stream.concat(
                tagged().stream(),
                Stream.of(
                        BoxedUnit.UNIT,
                        NUMBERS.toVector(),
                        NUMBERS.toSet(),
                        NUMBERS.toList().slice(0, 2).toSet(),
                        scala.collection.mutable.ArrayBuffer.from(NUMBERS),
                        scala.collection.mutable.HashSet.from(NUMBERS),
                        ScalaContainers.map(Map.of(1, 2)),
                        ScalaContainers.mutableMap(List.of(new Tuple2<>(1, 2))),
                        new scala.collection.immutable.Range.Inclusive(1, 5, 1),
                        scala.math.BigDecimal.exact("1.5"),
                        scala.math.BigInt.apply("7"),
                        scala.math.BigDecimal.RoundingMode$.MODULE$.UP()));
    }

    @ParameterizedTest
    @MethodSource("tagged")
    void hasATagThatCanBeSkipped(Object value) throws Exception {
        try (Encoder encoder = RoundTrip.JAVA.encoder();
                Decoder decoder = RoundTrip.JAVA.decoder()) {
            ByteSink sink = new ByteSink();
            encoder.write(sink, value);
            encoder.write(sink, value);
            decoder.seek(decoder.parse(encoder.seal(sink)), 0);
            decoder.skip();

            assertThat(decoder.read()).isEqualTo(value);
            assertThat(decoder.hasMore()).isFalse();
            assertThat(decoder.graphsRead()).isZero();
        }
    }

    @ParameterizedTest
    @MethodSource("all")
    void goesByKryoInsideAUsersClass(Object value) throws Exception {
        Holder holder = new Holder(value);
        try (Encoder encoder = RoundTrip.JAVA.encoder()) {
            ByteSink sink = new ByteSink();
            encoder.write(sink, holder);
            assertThat((int) sink.bytes[0]).isEqualTo(Tag.KRYO);
        }
        assertThat(RoundTrip.copy(holder)).isEqualTo(holder);
    }
}
