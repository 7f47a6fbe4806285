package org.apache.spark.rdd;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Loops;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Task;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.Partition;
import org.apache.spark.SparkException;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;
import scala.collection.Iterator;
import scala.jdk.javaapi.CollectionConverters;

/** Runs the {@code compute} of a user's RDD, and lets it read its parents. */
record Computation(RDD<?> rdd) implements Operator {
    private static final Map<TaskContext, Stage> STAGES = new ConcurrentHashMap<>();

    private record Stage(Inputs inputs, Task task) {}

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        TaskContext context = requireNonNull(TaskContext.get());
        if (STAGES.putIfAbsent(context, new Stage(inputs, task)) == null) {
            task.closeAtEnd(() -> STAGES.remove(context));
        }
        Object given = inputs.given();
        Partition partition = (Partition)
                (given != null ? given : requireNonNull(inputs.records(0).next()));
        return Loops.cursor(CollectionConverters.asJava(rdd.compute(partition, context)), task);
    }

    /** For a task's copy of an RDD. */
    @SuppressWarnings("unchecked")
    static <T extends @Nullable Object> Iterator<T> read(
            RDD<T> parent, Partition partition, @Nullable TaskContext given) {
        TaskContext context = given != null ? given : TaskContext.get();
        Stage stage = context == null ? null : STAGES.get(context);
        try {
            Object asked = partition instanceof IndexedPartition ? null : partition;
            Cursor records = stage == null ? null : stage.inputs().recordsOfRdd(parent.id(), partition.index(), asked);
            if (stage == null || records == null) {
                throw new SparkException(
                        "A task read RDD " + parent.id()
                                + " with iterator, but only an RDD that depends on it may. Pass it to your RDD's super constructor, or return it from getDependencies.");
            }
            return CollectionConverters.asScala((java.util.Iterator<T>) Loops.iterator(records, stage.task()));
        } catch (Exception e) {
            throw Unchecked.rethrow(e);
        }
    }
}
