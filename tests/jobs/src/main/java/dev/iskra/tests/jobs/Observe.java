package dev.iskra.tests.jobs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDDLike;

/** Turns RDDs and failures into values whose text is the same on any correct engine. */
final class Observe {
    private Observe() {}

    interface Attempt {
        void run() throws Exception;
    }

    static List<Integer> range(int count) {
        return IntStream.range(0, count).boxed().collect(Collectors.toCollection(ArrayList::new));
    }

    /** For records in no defined order. */
    static List<String> sorted(Iterable<?> records) {
        List<String> texts = new ArrayList<>();
        records.forEach(record -> texts.add(String.valueOf(record)));
        Collections.sort(texts);
        return texts;
    }

    /** Each partition's records in their order. */
    static <T> List<List<T>> partitions(JavaRDDLike<T, ?> rdd) {
        return rdd.mapPartitions(records -> {
                    List<T> partition = new ArrayList<>();
                    records.forEachRemaining(partition::add);
                    return List.of(partition).iterator();
                })
                .collect();
    }

    /** Which records each partition has, where their order within it is not defined. */
    static List<List<String>> partitionSets(JavaRDDLike<?, ?> rdd) {
        return partitions(rdd).stream().map(Observe::sorted).toList();
    }

    /** The names in a folder, hidden ones too. */
    static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return sorted(files.map(Path::getFileName).toList());
        }
    }

    /** The class of what {@code attempt} throws. */
    static String thrown(Attempt attempt) {
        return failureOf(attempt).getClass().getName();
    }

    /** Spark throws a private subclass, which a job catches by this type. */
    static boolean isUnsupported(Attempt attempt) {
        return failureOf(attempt) instanceof UnsupportedOperationException;
    }

    static String messageOf(Attempt attempt) {
        return failureOf(attempt).getMessage();
    }

    static Exception failureOf(Attempt attempt) {
        try {
            attempt.run();
        } catch (Exception e) {
            return e;
        }
        throw new AssertionError("Nothing was thrown");
    }

    /** Gives the whole message if it lacks any of {@code parts}. */
    static String mentions(String message, String... parts) {
        return Stream.of(parts).allMatch(message::contains) ? "named" : message;
    }
}
