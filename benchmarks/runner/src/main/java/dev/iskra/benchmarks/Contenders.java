package dev.iskra.benchmarks;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Iskra;
import dev.iskra.harness.Platform;
import dev.iskra.harness.Spark;
import dev.iskra.harness.Submission;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** How each engine is set up: the same jar, heap and cores, and Spark tuned. */
final class Contenders {
    static final int CORES = 2;
    static final int EXECUTOR_MEGABYTES = 2048;
    static final String LOCAL = "local[" + CORES + "]";
    static final String SPARK_CLUSTER = "local-cluster[" + CORES + ",1," + EXECUTOR_MEGABYTES + "]";

    static final String JOBS = "dev.iskra.benchmarks.jobs.";
    private static final Map<String, String> SPARK_TUNING = Map.of(
            "spark.serializer", "org.apache.spark.serializer.KryoSerializer",
            "spark.kryo.classesToRegister",
                    JOBS
                            + String.join(
                                    "," + JOBS,
                                    "Order",
                                    "Digest",
                                    "Sessions$Visit",
                                    "ClassKey$Account",
                                    "ScalaClassKey$Account"),
            "spark.shuffle.compress", "false",
            "spark.shuffle.spill.compress", "false");
    // With these a context's start, which is not timed, lasts until all executors have registered.
    private static final Map<String, String> AWAIT_EXECUTORS = Map.of(
            "spark.cores.max", String.valueOf(CORES),
            "spark.scheduler.minRegisteredResourcesRatio", "1.0",
            "spark.scheduler.maxRegisteredResourcesWaitingTime", "300s");

    private final Iskra iskra;
    private final Spark spark;
    private final Path jar;
    private final String driverMemory;

    Contenders(Checkout checkout, Path folder, String driverMemory) throws IOException {
        iskra = new Iskra(checkout, folder.resolve("iskra"));
        spark = Spark.install(checkout, folder.resolve("spark"));
        jar = checkout.jar("benchmarks/jobs");
        this.driverMemory = driverMemory;
    }

    Platform startPlatform() throws IOException, InterruptedException {
        return Platform.start(iskra, CORES, EXECUTOR_MEGABYTES);
    }

    /** Runs a first job, untimed, and waits for the background work that it may set off. */
    HeapOptions settle(Contender contender) throws IOException, InterruptedException {
        HeapOptions heap = HeapOptions.of(contender);
        iskra.awaitArchives();
        return heap;
    }

    Contender iskra(String master, Map<String, String> settings) {
        return (className, arguments) ->
                iskra.submit(new Submission(master, driverMemory, settings, jar, JOBS + className, arguments));
    }

    Contender batch(Platform platform) {
        return new PostedBatch(platform, jar);
    }

    Contender spark(String master, HeapOptions heap, boolean awaitExecutors) {
        Map<String, String> settings = new HashMap<>(SPARK_TUNING);
        settings.put("spark.executor.memory", EXECUTOR_MEGABYTES + "m");
        settings.put("spark.executor.extraJavaOptions", String.join(" ", heap.executor()));
        if (awaitExecutors) {
            settings.putAll(AWAIT_EXECUTORS);
        }
        return (className, arguments) -> spark.submit(
                new Submission(master, driverMemory, settings, jar, JOBS + className, arguments), heap.driver());
    }
}
