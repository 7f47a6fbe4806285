package dev.iskra.engine.operator;

import dev.iskra.engine.sampling.Draws;
import dev.iskra.engine.sampling.XorShift;
import java.util.Iterator;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The operators whose result depends on a record's partition and its place in it. */
public final class Positional {
    private Positional() {}

    public static Operator withPartitionIndex(Function2<Integer, Iterator<?>, Iterator<?>> function) {
        return (inputs, task) ->
                Loops.cursor(function.call(inputs.partition(), Loops.iterator(inputs.records(0), task)), task);
    }

    public static Operator glom() {
        return (inputs, task) -> new ArrayCursor(new Object[] {Loops.snapshots(inputs.records(0), task)}, task);
    }

    /** Pairs each record with a number: its partition's first, then in steps. */
    public static Operator numbered(long[] firsts, int step) {
        return (inputs, task) -> {
            Cursor input = inputs.records(0);
            long[] number = {firsts[inputs.partition()] - step};
            return () -> {
                Object record = input.next();
                return record == Cursor.END ? record : new Tuple2<@Nullable Object, Long>(record, number[0] += step);
            };
        };
    }

    /** Keys each record with a partition, in turn, starting where Spark does. */
    public static Operator dealt(int partitions) {
        return (inputs, task) -> {
            Cursor input = inputs.records(0);
            int[] target = {new XorShift(inputs.partition()).nextInt(partitions)};
            return () -> {
                Object record = input.next();
                target[0] = target[0] + 1 == partitions ? 0 : target[0] + 1;
                return record == Cursor.END ? record : new Tuple2<Integer, @Nullable Object>(target[0], record);
            };
        };
    }

    public static Operator sampled(Draws.Plan plan) {
        return (inputs, task) -> task.callSites()
                .create(Cursor.class, SampleCursor.class, inputs.records(0), plan.in(inputs.partition()));
    }
}
