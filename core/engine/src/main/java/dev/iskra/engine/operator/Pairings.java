package dev.iskra.engine.operator;

import dev.iskra.engine.memory.SampledSize;
import dev.iskra.engine.spill.GroupBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.FlatMapFunction2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The operators that pair records of two parents. */
public final class Pairings {
    private Pairings() {}

    public static Operator zip() {
        return (inputs, task) -> {
            Cursor left = inputs.records(0);
            Cursor right = inputs.records(1);
            return () -> {
                Object first = left.next();
                Object second = right.next();
                if ((first == Cursor.END) != (second == Cursor.END)) {
                    throw new SparkException("Can only zip RDDs with the same number of elements in each partition");
                }
                return first == Cursor.END ? first : new Tuple2<@Nullable Object, @Nullable Object>(first, second);
            };
        };
    }

    /** The function gets the same partition of each of {@code width} inputs. */
    public static Operator zipPartitions(int width, FlatMapFunction<List<Iterator<?>>, ?> function) {
        return (inputs, task) -> {
            List<Iterator<?>> partitions = new ArrayList<>();
            for (int input = 0; input < width; input++) {
                partitions.add(Loops.iterator(inputs.records(input), task));
            }
            return Loops.cursor(function.call(partitions), task);
        };
    }

    public static Operator zipPartitions(FlatMapFunction2<Iterator<?>, Iterator<?>, ?> function) {
        return zipPartitions(2, both -> typed(function.call(both.get(0), both.get(1))));
    }

    @SuppressWarnings("unchecked")
    private static Iterator<Object> typed(Iterator<?> records) {
        return (Iterator<Object>) records;
    }

    /** Holds the right partition, which would otherwise be computed again for each record of the left. */
    public static Operator cartesian(int rightPartitions) {
        return (inputs, task) -> {
            Cursor left = inputs.records(0, inputs.partition() / rightPartitions);
            Iterable<@Nullable Object> right = hold(inputs.records(1, inputs.partition() % rightPartitions), task);
            return new Cursor() {
                private @Nullable Object current;
                private Iterator<@Nullable Object> partners = Collections.emptyIterator();

                @Override
                public Object next() throws Exception {
                    while (!partners.hasNext()) {
                        task.checkAlive();
                        current = left.next();
                        if (current == END) {
                            return END;
                        }
                        partners = right.iterator();
                    }
                    return new Tuple2<@Nullable Object, @Nullable Object>(current, partners.next());
                }
            };
        };
    }

    /** Snapshots of the records, on disk if they are more than one record may take of the heap. */
    private static Iterable<@Nullable Object> hold(Cursor input, Task task) throws Exception {
        @Nullable Object[] held = new Object[16];
        int count = 0;
        SampledSize size = new SampledSize(task.memory());
        for (Object record = input.next(); record != Cursor.END; record = input.next()) {
            if (size.of(held, count, count) > task.memory().largestRecord()) {
                GroupBuilder large = new GroupBuilder(task);
                for (int i = 0; i < count; i++) {
                    large.nextOnDisk().write(held[i]);
                }
                for (Object rest = record; rest != Cursor.END; rest = input.next()) {
                    large.nextOnDisk().write(rest);
                }
                return large.finish();
            }
            if (count == held.length) {
                held = Arrays.copyOf(held, 2 * count);
            }
            held[count++] = task.copier().copy(record);
        }
        return Arrays.<@Nullable Object>asList(held).subList(0, count);
    }
}
