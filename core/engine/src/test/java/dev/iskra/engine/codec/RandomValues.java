package dev.iskra.engine.codec;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scala.Tuple2;
import scala.Tuple3;

/** Values of every tag, with the edges of each. */
final class RandomValues {
    private static final long[] WHOLE = {
        0, 1, -1, 63, 64, Integer.MAX_VALUE, Integer.MIN_VALUE, 1L << 31, Long.MIN_VALUE, Long.MAX_VALUE
    };
    private static final double[] REAL = {0.0, -0.0, Double.NaN, Double.MIN_VALUE, Double.NEGATIVE_INFINITY};
    private static final int[] LENGTHS = {0, 1, 2, 8, 127, 128, 300};
    private static final String[] ALPHABETS = {"ab", "\0\177\200ÿ", "aя\uD800\uDC00\uFFFF"};

    private final Random random;

    RandomValues(long seed) {
        random = new Random(seed);
    }

    Object next(int depth) {
        long whole = random.nextBoolean() ? WHOLE[random.nextInt(WHOLE.length)] : random.nextLong();
        double real = random.nextBoolean() ? REAL[random.nextInt(REAL.length)] : random.nextGaussian();
        return switch (random.nextInt(depth == 0 ? 14 : 19)) {
            case 0 -> null;
            case 1 -> Boolean.valueOf(random.nextBoolean());
            case 2 -> Byte.valueOf((byte) whole);
            case 3 -> Short.valueOf((short) whole);
            case 4 -> Character.valueOf((char) whole);
            case 5 -> Integer.valueOf((int) whole);
            case 6 -> Long.valueOf(whole);
            case 7 -> Float.valueOf((float) real);
            case 8 -> Double.valueOf(real);
            case 9, 10 -> text();
            case 11 -> array(whole, real);
            case 12 -> BigDecimal.valueOf(whole, random.nextInt(9) - 4);
            case 13 -> new UUID(whole, 1);
            case 14, 15 -> new Tuple2<>(next(depth - 1), next(depth - 1));
            case 16 -> new Tuple3<>(next(depth - 1), next(depth - 1), next(depth - 1));
            case 17 -> new Object[] {next(depth - 1), next(depth - 1)};
            default ->
                Stream.generate(() -> next(depth - 1))
                        .limit(random.nextInt(4))
                        .collect(Collectors.toCollection(ArrayList::new));
        };
    }

    /** Tells apart all that a codec could confuse: types, scales, signs of zero. */
    static String describe(Object value) {
        if (value == null) {
            return "null";
        }
        Stream<?> parts;
        if (value instanceof scala.Product tuple) {
            parts = IntStream.range(0, tuple.productArity()).mapToObj(tuple::productElement);
        } else if (value instanceof List<?> list) {
            parts = list.stream();
        } else if (value.getClass().isArray()) {
            parts = IntStream.range(0, java.lang.reflect.Array.getLength(value))
                    .mapToObj(i -> java.lang.reflect.Array.get(value, i));
        } else {
            return value.getClass().getSimpleName() + " " + value;
        }
        return value.getClass().getSimpleName()
                + parts.map(RandomValues::describe).toList();
    }

    private String text() {
        String alphabet = ALPHABETS[random.nextInt(ALPHABETS.length)];
        StringBuilder text = new StringBuilder();
        random.ints(LENGTHS[random.nextInt(LENGTHS.length)], 0, alphabet.length())
                .forEach(i -> text.append(alphabet.charAt(i)));
        return text.toString();
    }

    private Object array(long whole, double real) {
        return switch (random.nextInt(8)) {
            case 0 -> new byte[] {(byte) whole, 1};
            case 1 -> new boolean[] {true, false, whole > 0};
            case 2 -> new short[] {(short) whole, 1};
            case 3 -> text().toCharArray();
            case 4 -> random.ints(random.nextInt(3)).toArray();
            case 5 -> new float[] {(float) real, 1};
            case 6 -> new long[] {whole, 1};
            default -> new double[] {real, 1};
        };
    }
}
