package dev.iskra.tests.jobs;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;

/** Seeded chains of operators over seeded records. The property {@code spark.test.seeds} sets how many a case runs. */
public final class RandomPipelines {
    private RandomPipelines() {}

    public static Object integerKeys(JavaSparkContext context) {
        return run(context, RandomPairs.Keys.INTEGER);
    }

    public static Object wideKeys(JavaSparkContext context) {
        return run(context, RandomPairs.Keys.WIDE);
    }

    public static Object textKeys(JavaSparkContext context) {
        return run(context, RandomPairs.Keys.TEXT);
    }

    public static Object tupleKeys(JavaSparkContext context) {
        return run(context, RandomPairs.Keys.TUPLE);
    }

    public static Object objectKeys(JavaSparkContext context) {
        return run(context, RandomPairs.Keys.OBJECT);
    }

    public static Object mixedKeys(JavaSparkContext context) {
        return run(context, RandomPairs.Keys.MIXED);
    }

    private static List<String> run(JavaSparkContext context, RandomPairs.Keys keys) {
        return IntStream.range(0, Integer.getInteger("spark.test.seeds", 10))
                .mapToObj(seed -> new RandomPipeline(
                                context, keys, 1_000_003L * seed + keys.name().hashCode())
                        .run())
                .toList();
    }
}
