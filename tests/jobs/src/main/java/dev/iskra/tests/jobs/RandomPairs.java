package dev.iskra.tests.jobs;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import scala.Tuple2;

/** Seeded pairs, with keys of one kind and values of many. */
final class RandomPairs {
    private RandomPairs() {}

    enum Keys {
        INTEGER,
        WIDE,
        TEXT,
        TUPLE,
        OBJECT,
        MIXED;

        Object of(int n) {
            return switch (this) {
                case INTEGER -> n * 7 - 50;
                case WIDE -> n * 0x9E3779B97F4A7C15L;
                case TEXT ->
                    List.of("", "k", "\u017c\ud83d\ude00", "a long common prefix ")
                                    .get(n % 4)
                            + (n == 0 ? "" : n);
                case TUPLE -> new Tuple2<>("t" + n % 3, n / 3);
                case OBJECT -> new Point(n % 5, "p" + n / 5);
                case MIXED -> n == 0 ? null : n % 3 == 0 ? BigDecimal.valueOf(n, 1) : n % 3 == 1 ? (Object) n : "m" + n;
            };
        }
    }

    /** From none to a thousand, with few keys or many, the first of them the most frequent. */
    static List<Tuple2<Object, Object>> of(Keys keys, Random random) {
        int distinct = List.of(1, 6, 40, 700).get(random.nextInt(4));
        List<Tuple2<Object, Object>> pairs = new ArrayList<>();
        for (int left = List.of(0, 1, 5, 60, 60, 300, 300, 1000).get(random.nextInt(8)); left > 0; left--) {
            pairs.add(new Tuple2<>(keys.of(random.nextInt(1 + random.nextInt(distinct))), value(random)));
        }
        return pairs;
    }

    private static Object value(Random random) {
        int n = random.nextInt(30);
        return switch (random.nextInt(8)) {
            case 0 -> null;
            case 1 -> n;
            case 2 -> (long) n << 33;
            case 3 -> n + 0.25;
            case 4 -> new ArrayList<>(List.of(n, "in a list"));
            case 5 -> new Point(n, null);
            case 6 -> new Tuple2<>(n, "in a tuple");
            default -> "v".repeat(n);
        };
    }

    private record Point(int x, String name) implements Serializable {}
}
