package dev.iskra.catalogservice.api;

import dev.iskra.catalogservice.history.StoredTask;
import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.TaskEnding;
import dev.iskra.protocol.events.Thrown;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Tasks and their summaries in Spark's JSON. */
final class TaskViews {
    private static final Map<String, ToLongFunction<StoredTask>> ORDERS = orders();

    enum Status {
        RUNNING,
        SUCCESS,
        FAILED,
        KILLED,
        /** No task has it, but Spark's clients may ask for it. */
        UNKNOWN
    }

    private record Keyed(long key, StoredTask task) {}

    private TaskViews() {}

    static Status statusOf(StoredTask task) {
        TaskEnding ending = task.ending();
        return ending == null
                ? Status.RUNNING
                : ending.isFailure() ? Status.FAILED : ending == TaskEnding.KILLED ? Status.KILLED : Status.SUCCESS;
    }

    /** By Spark's orders, or by any figure under its name in a stage. A minus sign ahead puts the largest first. */
    static UnaryOperator<Stream<StoredTask>> order(String sortBy) {
        String name = sortBy.toLowerCase(Locale.ROOT).replace("increasing_", "").replace("decreasing_", "-");
        int sign = name.startsWith("-") ? -1 : 1;
        ToLongFunction<StoredTask> key = ORDERS.get(name.substring(sign < 0 ? 1 : 0));
        if (key == null) {
            throw Parameters.bad("sortBy is '" + sortBy + "'; it must be one of " + ORDERS.keySet()
                    + ", with or without a minus sign.");
        }
        return tasks -> tasks.map(task -> new Keyed(sign * key.applyAsLong(task), task))
                .sorted((left, right) -> left.key() != right.key()
                        ? Long.compare(left.key(), right.key())
                        : Long.compare(left.task().id(), right.task().id()))
                .map(Keyed::task);
    }

    static ObjectNode of(StoredTask task) {
        String host = task.host();
        ObjectNode json = Json.object()
                .put("taskId", task.id())
                .put("index", task.partition())
                .put("attempt", task.number())
                .put("partitionId", task.partition());
        Json.putTime(json, "launchTime", task.launched())
                .put("duration", task.durationMillis())
                .put("executorId", task.executor())
                .put("host", host.contains(":") ? host.substring(0, host.lastIndexOf(':')) : host)
                .put("status", statusOf(task).name())
                .put("taskLocality", "ANY")
                .put("speculative", task.speculative())
                .put("schedulerDelay", schedulerDelay(task))
                .put("gettingResultTime", 0)
                .putPOJO("accumulatorUpdates", Json.accumulators(task.accumulators(), true))
                .putObject("executorLogs");
        Thrown thrown = task.thrown();
        Json.putAny(json, "errorMessage", thrown != null ? thrown.trace() : task.reason());
        Json.putAny(json, "thrown", thrown);
        if (task.ending() != null) {
            ObjectNode metrics = json.putObject("taskMetrics");
            for (Figure figure : Figure.ALL) {
                if (figure.inTask() != null) {
                    Json.putAt(metrics, figure.inTask(), metrics.numberNode(figure.of(task)));
                }
            }
        }
        return json;
    }

    /** Of the tasks that have succeeded. Empty if none has. */
    static Optional<ObjectNode> summaryOf(List<StoredTask> tasks, List<Double> quantiles) {
        StoredTask[] succeeded = tasks.stream()
                .filter(task -> task.ending() == TaskEnding.SUCCEEDED)
                .toArray(StoredTask[]::new);
        if (succeeded.length == 0) {
            return Optional.empty();
        }
        ObjectNode json = Json.object().putPOJO("quantiles", quantiles);
        long[] values = new long[succeeded.length];
        BiConsumer<String, ToLongFunction<StoredTask>> summarize = (path, value) -> {
            Arrays.setAll(values, i -> value.applyAsLong(succeeded[i]));
            Json.putAt(json, path, Json.quantilesOf(values, quantiles));
        };
        summarize.accept("duration", StoredTask::durationMillis);
        summarize.accept("schedulerDelay", TaskViews::schedulerDelay);
        summarize.accept("gettingResultTime", task -> 0);
        for (Figure figure : Figure.ALL) {
            if (figure.inSummary() != null) {
                summarize.accept(figure.inSummary(), figure::of);
            }
        }
        return Optional.of(json);
    }

    /** The time on its way there and back, and in its executor's queue. */
    private static long schedulerDelay(StoredTask task) {
        return task.ending() == null
                ? 0
                : Math.max(
                        0,
                        task.durationMillis() - task.millis(Metric.RUN_NANOS) - task.millis(Metric.DESERIALIZE_NANOS));
    }

    private static Map<String, ToLongFunction<StoredTask>> orders() {
        Map<String, ToLongFunction<StoredTask>> orders = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        orders.put("id", StoredTask::id);
        orders.put("index", StoredTask::partition);
        orders.put("launchTime", StoredTask::launched);
        orders.put("duration", StoredTask::durationMillis);
        orders.put("schedulerDelay", TaskViews::schedulerDelay);
        orders.put("runtime", task -> task.get(Metric.RUN_NANOS));
        for (Figure figure : Figure.ALL) {
            Metric metric = figure.metric();
            if (figure.inStage() != null && metric != null) {
                orders.put(figure.inStage(), task -> task.get(metric));
            }
        }
        return orders;
    }
}
