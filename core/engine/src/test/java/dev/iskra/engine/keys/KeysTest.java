package dev.iskra.engine.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import scala.Tuple1;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple4;

class KeysTest {
    private static final List<Object> ELEMENTS = Arrays.asList(
            null,
            "a",
            "",
            1,
            1L,
            -1L,
            1L << 40,
            1.0,
            1.5f,
            0.0,
            -0.0,
            'a',
            97,
            true,
            (short) 1,
            BigDecimal.ONE,
            List.of(1),
            new Tuple2<>(1, "a"));

    @Test
    void tuplesHashAndMatchAsInScala() {
        List<Object> tuples = new ArrayList<>();
        for (Object first : ELEMENTS) {
            tuples.add(new Tuple1<>(first));
            tuples.add(new Tuple3<>(first, 1, "c"));
            tuples.add(new Tuple4<>(1, 2L, "c", first));
            ELEMENTS.forEach(second -> tuples.add(new Tuple2<>(first, second)));
        }
        tuples.add(new scala.Tuple2$mcII$sp(1, 97));
        for (Object tuple : tuples) {
            assertThat(Keys.hash(tuple)).as("%s", tuple).isEqualTo(tuple.hashCode());
            assertThat(tuples).as("%s", tuple).allMatch(other -> Keys.equal(tuple, other) == tuple.equals(other));
        }
    }

    @Test
    void otherKeysGoByEqualsAndHashCode() {
        for (Object key : ELEMENTS) {
            assertThat(Keys.hash(key)).isEqualTo(Objects.hashCode(key));
            assertThat(ELEMENTS).allMatch(other -> Keys.equal(key, other) == Objects.equals(key, other));
        }
        assertThat(Keys.equal(Double.NaN, Double.NaN)).isTrue();
        assertThat(Keys.equal(new Tuple2<>(Double.NaN, 1), new Tuple2<>(Double.NaN, 1)))
                .isTrue();
    }

    @Test
    void arraysGoByContentAloneOrInTuples() {
        List<IntFunction<Object>> makers = List.of(
                n -> new byte[] {(byte) n},
                n -> new int[] {n},
                n -> new double[] {n},
                n -> new String[] {"a", null, "" + n},
                n -> new long[][] {{n}},
                n -> new Tuple2<>("a", new byte[] {(byte) n}),
                n -> new Tuple3<>(1, 2, new Object[] {new Tuple2<>(new char[n], 1)}));
        for (IntFunction<Object> maker : makers) {
            assertThat(Keys.hash(maker.apply(1)))
                    .isEqualTo(Keys.hash(maker.apply(1)))
                    .isNotEqualTo(Keys.hash(maker.apply(2)));
            assertThat(Keys.equal(maker.apply(1), maker.apply(1))).isTrue();
            assertThat(Keys.equal(maker.apply(1), maker.apply(2))).isFalse();
        }
    }

    @Test
    void enumsHashByName() {
        assertThat(Keys.hash(TimeUnit.DAYS)).isEqualTo("DAYS".hashCode());
        assertThat(Keys.hash(new Tuple2<>(TimeUnit.DAYS, 1))).isEqualTo(new Tuple2<>("DAYS", 1).hashCode());
    }

    @Test
    void placementIsNeverNegative() {
        assertThat(Keys.partitionOf(-1, 3)).isEqualTo(2);
        assertThat(Keys.partitionOf(Integer.MIN_VALUE, 3)).isEqualTo(1);
    }
}
