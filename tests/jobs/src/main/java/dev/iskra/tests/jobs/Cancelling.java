package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.failureOf;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.spark.SparkException;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;

/** Job groups, tags and the calls that cancel by them. */
public final class Cancelling {
    private static final List<String> KEYS =
            List.of("spark.jobGroup.id", "spark.job.description", "spark.job.interruptOnCancel");

    private Cancelling() {}

    public static Object groupsAreLocalProperties(JavaSparkContext context) {
        List<Object> seen = new ArrayList<>();
        context.setJobGroup("group", "what for");
        seen.add(inTask(context));
        context.setInterruptOnCancel(true);
        seen.add(inTask(context));
        context.clearJobGroup();
        seen.add(inTask(context));
        return seen;
    }

    public static Object tags(JavaSparkContext context) {
        List.of("a", "b", "a", "c").forEach(context::addJobTag);
        context.removeJobTag("b");
        context.removeJobTag("never added");
        List<Object> seen = new ArrayList<>(List.of(
                sorted(context.getJobTags()),
                thrown(() -> context.addJobTag("a,b")),
                thrown(() -> context.addJobTag("")),
                thrown(() -> context.addJobTag(null)),
                thrown(() -> context.cancelJobsWithTag(""))));
        context.clearJobTags();
        seen.add(context.getJobTags());
        return seen;
    }

    @Gives("[cancelled, 1]")
    public static Object byGroup(JavaSparkContext context, Path folder) throws Exception {
        return ofTwo(
                context,
                folder,
                () -> context.setJobGroup("doomed", "", true),
                doomed -> context.cancelJobGroup("doomed"));
    }

    @Gives("[cancelled, 1]")
    public static Object byTag(JavaSparkContext context, Path folder) throws Exception {
        return ofTwo(
                context,
                folder,
                () -> List.of("other", "doomed").forEach(context::addJobTag),
                doomed -> context.cancelJobsWithTag("doomed"));
    }

    @Gives("[cancelled, 1]")
    public static Object byJob(JavaSparkContext context, Path folder) throws Exception {
        return ofTwo(
                context,
                folder,
                () -> {},
                doomed -> context.sc().cancelJob(doomed.jobIds().get(0)));
    }

    @Gives("[cancelled, 1]")
    public static Object byStage(JavaSparkContext context, Path folder) throws Exception {
        return ofTwo(
                context,
                folder,
                () -> {},
                doomed -> context.sc().cancelStage(Integer.parseInt(Files.readString(folder.resolve("doomed")))));
    }

    @Gives("[cancelled, cancelled]")
    public static Object all(JavaSparkContext context, Path folder) throws Exception {
        return ofTwo(context, folder, () -> {}, doomed -> context.cancelAllJobs());
    }

    @Gives("[true, true, 1]")
    public static Object futureJobsToo(JavaSparkContext context) {
        context.sc().cancelJobGroupAndFutureJobs("closed");
        context.setJobGroup("closed", "");
        Exception failure = failureOf(() -> context.parallelize(range(1)).count());
        context.clearJobGroup();
        return List.of(
                failure instanceof SparkException,
                failure.getMessage().contains("cancelled"),
                context.parallelize(range(1)).count());
    }

    private interface Cancellation {
        void of(JavaFutureAction<Long> doomed) throws Exception;
    }

    private static List<String> inTask(JavaSparkContext context) {
        return context.parallelize(KEYS, 1)
                .map(key -> String.valueOf(TaskContext.get().getLocalProperty(key)))
                .collect();
    }

    /** Starts two jobs, of which the first is labelled, cancels, and tells how each ended. */
    private static List<Object> ofTwo(JavaSparkContext context, Path folder, Runnable label, Cancellation cancellation)
            throws Exception {
        label.run();
        JavaFutureAction<Long> doomed = start(context, folder, "doomed");
        context.clearJobGroup();
        context.clearJobTags();
        JavaFutureAction<Long> spared = start(context, folder, "spared");
        cancellation.of(doomed);
        Object first = endOf(doomed);
        Files.createFile(folder.resolve("end"));
        return List.of(first, endOf(spared));
    }

    private static JavaFutureAction<Long> start(JavaSparkContext context, Path folder, String name)
            throws InterruptedException {
        String place = folder.toString();
        JavaFutureAction<Long> job = context.parallelize(range(1), 1)
                .map(n -> {
                    Files.move(
                            Files.writeString(
                                    Path.of(place, "." + name),
                                    Integer.toString(TaskContext.get().stageId())),
                            Path.of(place, name));
                    while (!Files.exists(Path.of(place, "end"))) {
                        Thread.sleep(10);
                    }
                    return n;
                })
                .countAsync();
        while (!Files.exists(folder.resolve(name)) && !job.isDone()) {
            Thread.sleep(10);
        }
        return job;
    }

    private static Object endOf(JavaFutureAction<Long> job) throws InterruptedException {
        try {
            return job.get();
        } catch (ExecutionException e) {
            return e.getCause() instanceof SparkException
                            && e.getCause().getMessage().contains("cancelled")
                    ? "cancelled"
                    : e;
        }
    }
}
