package dev.iskra.engine.operator;

import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.Random;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.util.hashing.MurmurHash3$;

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
            int[] target = {firstTurn(inputs.partition(), partitions)};
            return () -> {
                Object record = input.next();
                target[0] = target[0] + 1 == partitions ? 0 : target[0] + 1;
                return record == Cursor.END ? record : new Tuple2<Integer, @Nullable Object>(target[0], record);
            };
        };
    }

    /** The first draw of a 21-35-4 xorshift generator whose seed is the hashed partition index. */
    private static int firstTurn(int partition, int partitions) {
        byte[] index = ByteBuffer.allocate(Long.BYTES).putLong(partition).array();
        int low = MurmurHash3$.MODULE$.bytesHash(index);
        long seed = ((long) MurmurHash3$.MODULE$.bytesHash(index, low) << 32) | Integer.toUnsignedLong(low);
        return new Random() {
            private long state = seed;

            @Override
            protected int next(int bits) {
                state ^= state << 21;
                state ^= state >>> 35;
                state ^= state << 4;
                return (int) (state & ((1L << bits) - 1));
            }
        }.nextInt(partitions);
    }
}
