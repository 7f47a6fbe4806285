package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;

/** What tasks see of a platform with three executors of one core. */
public final class Executors {
    private static final AtomicInteger CALLS = new AtomicInteger();

    private Executors() {}

    @Gives("[3, false]")
    public static Object tasksRunInThreeOtherJvms(JavaSparkContext context, Path folder) {
        Set<Long> processes = new HashSet<>(
                onEveryExecutor(context, folder, n -> ProcessHandle.current().pid()));
        return List.of(
                processes.size(), processes.contains(ProcessHandle.current().pid()));
    }

    @Gives("[[1, 1, 1], [2, 2, 2], [1, 1, 1]]")
    public static Object eachApplicationHasItsOwnStatics() throws IOException {
        List<Object> seen = new ArrayList<>();
        for (int jobs : new int[] {2, 1}) {
            try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("statics"))) {
                for (int job = 0; job < jobs; job++) {
                    Path folder = Files.createTempDirectory(Path.of("").toAbsolutePath(), "meeting");
                    seen.add(onEveryExecutor(context, folder, n -> CALLS.incrementAndGet()));
                }
            }
        }
        return seen;
    }

    @Gives("[scala.Tuple2, org.apache.hadoop.fs.Path, org.slf4j.Logger]")
    public static Object servicesLibrariesAreInvisible(JavaSparkContext context) {
        List<String> classes = List.of(
                "scala.Tuple2",
                "org.apache.hadoop.fs.Path",
                "org.slf4j.Logger",
                "org.springframework.boot.SpringApplication",
                "org.apache.kafka.clients.producer.KafkaProducer",
                "io.micrometer.core.instrument.Counter",
                "dev.iskra.executorservice.ExecutorService");
        return context.parallelize(classes, 1)
                .filter(name -> sees(Executors.class.getClassLoader(), name)
                        || sees(Thread.currentThread().getContextClassLoader(), name))
                .collect();
    }

    /** No task ends until all three have started, so each has an executor to itself. */
    static <T> List<T> onEveryExecutor(JavaSparkContext context, Path folder, Function<Integer, T> function) {
        String meeting = folder.toString();
        return context.parallelize(range(3), 3)
                .map(n -> {
                    Files.writeString(Path.of(meeting, n.toString()), "");
                    for (Integer other : range(3)) {
                        Signals.await(Path.of(meeting, other.toString()));
                    }
                    return function.call(n);
                })
                .collect();
    }

    private static boolean sees(ClassLoader loader, String name) {
        try {
            Class.forName(name, false, loader);
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
