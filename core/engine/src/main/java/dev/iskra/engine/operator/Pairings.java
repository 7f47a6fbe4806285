package dev.iskra.engine.operator;

import java.util.Iterator;
import java.util.List;
import org.apache.spark.SparkException;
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

    public static Operator zipPartitions(FlatMapFunction2<Iterator<?>, Iterator<?>, ?> function) {
        return (inputs, task) -> Loops.cursor(
                function.call(Loops.iterator(inputs.records(0), task), Loops.iterator(inputs.records(1), task)), task);
    }

    /** Holds the right partition, which would otherwise be computed again for each record of the left. */
    public static Operator cartesian(int rightPartitions) {
        return (inputs, task) -> {
            Cursor left = inputs.records(0, inputs.partition() / rightPartitions);
            List<@Nullable Object> right =
                    Loops.snapshots(inputs.records(1, inputs.partition() % rightPartitions), task);
            return new Cursor() {
                private @Nullable Object current;
                private int next = right.size();

                @Override
                public Object next() throws Exception {
                    while (next == right.size()) {
                        task.checkAlive();
                        current = left.next();
                        if (current == END) {
                            return END;
                        }
                        next = 0;
                    }
                    return new Tuple2<@Nullable Object, @Nullable Object>(current, right.get(next++));
                }
            };
        };
    }
}
