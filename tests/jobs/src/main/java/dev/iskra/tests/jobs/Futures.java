package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.failureOf;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.TaskInterruptListener;

/** The asynchronous actions. */
public final class Futures {
    private Futures() {}

    public static Object eachKind(JavaSparkContext context) throws Exception {
        JavaRDD<Integer> numbers = context.parallelize(range(9), 4);
        LongAccumulator sum = context.sc().longAccumulator();
        JavaFutureAction<Long> count = numbers.countAsync();
        return Arrays.asList(
                count.get(),
                count.isDone(),
                count.isCancelled(),
                count.jobIds().size(),
                count.cancel(true),
                numbers.collectAsync().get(),
                numbers.takeAsync(6).get(),
                context.emptyRDD().collectAsync().get(),
                numbers.foreachAsync(n -> sum.add(n.longValue())).get(),
                numbers.foreachPartitionAsync(rows -> sum.add(100)).get(),
                sum.value());
    }

    public static Object returnsBeforeTheJobEnds(JavaSparkContext context, Path folder) throws Exception {
        String go = folder.resolve("go").toString();
        context.setLocalProperty("owner", "caller");
        JavaFutureAction<List<String>> future = context.parallelize(range(1), 1)
                .map(n -> {
                    Signals.await(Path.of(go));
                    return TaskContext.get().getLocalProperty("owner");
                })
                .collectAsync();
        context.setLocalProperty("owner", null);
        List<Object> before =
                List.of(future.isDone(), future.jobIds().size(), thrown(() -> future.get(10, TimeUnit.MILLISECONDS)));
        Files.createFile(Path.of(go));
        return List.of(before, future.get());
    }

    public static Object failure(JavaSparkContext context) {
        Exception failure =
                failureOf(context.parallelize(range(2), 1).map(n -> 1 / n).countAsync()::get);
        return List.of(
                failure.getClass(),
                failure.getCause().getClass(),
                failure.getCause().getCause().getClass());
    }

    public static Object cancelKillsTheTasks(JavaSparkContext context, Path folder) throws Exception {
        String place = folder.toString();
        JavaFutureAction<Void> future = context.parallelize(range(1), 1).foreachAsync(n -> {
            TaskInterruptListener listener =
                    (task, reason) -> Path.of(place, "heard").toFile().mkdir();
            TaskContext.get().addTaskInterruptListener(listener);
            Files.createFile(Path.of(place, "started"));
            while (!TaskContext.get().isInterrupted()) {
                Thread.onSpinWait();
            }
            Files.writeString(Path.of(place, "said"), thrown(TaskContext.get()::killTaskIfInterrupted));
            Files.createFile(Path.of(place, "killed"));
        });
        Signals.await(folder.resolve("started"));
        boolean cancelled = future.cancel(false);
        Signals.await(folder.resolve("killed"));
        Signals.await(folder.resolve("heard"));
        return List.of(
                cancelled,
                future.isCancelled(),
                future.isDone(),
                thrown(future::get),
                Files.readString(folder.resolve("said")),
                context.parallelize(range(3)).count());
    }
}
