package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.failureOf;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.TaskCompletionListener;
import org.apache.spark.util.TaskFailureListener;
import scala.Tuple2;

/** What a task can see and do beside its records: its context, local properties and broadcasts. */
public final class TaskSurroundings {
    private TaskSurroundings() {}

    public static Object taskKnowsItsPlace(JavaSparkContext context) {
        JavaRDD<Integer> three = context.parallelize(range(3), 3);
        return Arrays.asList(
                TaskContext.get(),
                TaskContext.getPartitionId(),
                three.map(n -> {
                            TaskContext task = TaskContext.get();
                            return List.of(
                                            TaskContext.getPartitionId(),
                                            task.partitionId(),
                                            task.numPartitions(),
                                            task.attemptNumber(),
                                            task.isInterrupted(),
                                            task.isCompleted(),
                                            task.isFailed())
                                    .toString();
                        })
                        .collect(),
                three.map(n -> TaskContext.get().numPartitions()).first(),
                new HashSet<>(three.map(n -> TaskContext.get().stageId()).collect()).size(),
                new HashSet<>(three.map(n -> TaskContext.get().taskAttemptId()).collect()).size());
    }

    @Gives("[body, second true, first true]")
    public static Object completionListenersRunLastFirst(JavaSparkContext context) {
        CollectionAccumulator<String> calls = context.sc().collectionAccumulator();
        context.parallelize(range(1), 1).foreach(n -> {
            for (String name : List.of("first", "second")) {
                TaskCompletionListener listener = task -> calls.add(name + " " + task.isCompleted());
                TaskContext.get().addTaskCompletionListener(listener);
            }
            calls.add("body");
        });
        return calls.value();
    }

    @Gives("[failure boom, completion true, completion false]")
    public static Object failureListenersRunFirst(JavaSparkContext context, Path folder) throws IOException {
        String log = Files.createFile(folder.resolve("log")).toString();
        context.parallelize(range(1), 1).foreach(n -> {
            TaskFailureListener failure = (task, error) -> append(log, "failure " + error.getMessage());
            TaskCompletionListener completion = task -> append(log, "completion " + task.isFailed());
            if (TaskContext.get()
                            .addTaskFailureListener(failure)
                            .addTaskCompletionListener(completion)
                            .attemptNumber()
                    == 0) {
                throw new IOException("boom");
            }
        });
        return Files.readAllLines(Path.of(log));
    }

    @Gives("true")
    public static Object failingListenerFailsTheJob(JavaSparkContext context) {
        TaskCompletionListener listener = (TaskCompletionListener & Serializable) task -> {
            throw new IllegalStateException("cannot flush");
        };
        return failureOf(() -> context.parallelize(range(1), 1)
                        .foreach(n -> TaskContext.get().addTaskCompletionListener(listener)))
                .getMessage()
                .contains("cannot flush");
    }

    @Gives("[parent parent, child child, later later, null null]")
    public static Object localPropertiesFollowThreads(JavaSparkContext context) throws InterruptedException {
        List<String> seen = new ArrayList<>();
        context.setLocalProperty("owner", "parent");
        Thread child = new Thread(() -> {
            seen.add(ownerInBothStages(context));
            context.setLocalProperty("owner", "child");
            seen.add(ownerInBothStages(context));
        });
        context.setLocalProperty("owner", "later");
        child.start();
        child.join();
        seen.add(ownerInBothStages(context));
        context.setLocalProperty("owner", null);
        seen.add(ownerInBothStages(context));
        return seen;
    }

    public static Object broadcastOutlivesUnpersistButNotDestroy(JavaSparkContext context) {
        Broadcast<String> shared = context.broadcast("value");
        JavaRDD<String> read = context.parallelize(range(3), 3).map(n -> shared.value());
        List<Object> seen = new ArrayList<>(read.collect());
        shared.unpersist(true);
        seen.add(read.collect());
        seen.add(shared.value());
        shared.destroy();
        seen.add(thrown(shared::value));
        seen.add(thrown(read::collect));
        seen.add(thrown(shared::unpersist));
        seen.add(thrown(shared::destroy));
        return seen;
    }

    private static String ownerInBothStages(JavaSparkContext context) {
        return context.parallelize(range(1), 1)
                .mapToPair(n -> new Tuple2<>(n, String.valueOf(TaskContext.get().getLocalProperty("owner"))))
                .reduceByKey(String::concat)
                .map(pair -> pair._2() + " " + TaskContext.get().getLocalProperty("owner"))
                .first();
    }

    private static void append(String file, String line) {
        try {
            Files.write(Path.of(file), List.of(line), java.nio.file.StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
