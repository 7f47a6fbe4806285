package dev.iskra.engine.sampling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.clearspring.analytics.hash.MurmurHash;
import com.clearspring.analytics.stream.cardinality.HyperLogLogPlus;
import dev.iskra.engine.operator.Aggregator;
import dev.iskra.engine.operator.ArrayCursor;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Operator;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;

/**
 * Estimates numbers of distinct values by HyperLogLog++, with the hash and the estimator that give Spark's figures. A
 * sketch is a bare array of registers, which the codecs copy and ship at no cost.
 */
public final class DistinctCounts implements Serializable {
    /** It takes 2^30 registers. */
    private static final double FINEST = 0.000033;

    private static final int LEAST_PRECISION = 4;

    private final int precision;

    /** {@code error} is the estimate's relative standard deviation. */
    public DistinctCounts(double error) {
        if (!(error >= FINEST)) {
            throw new IllegalArgumentException("The accuracy (" + error + ") must be at least 0.000033");
        }
        precision = Math.max(LEAST_PRECISION, (int) Math.ceil(2 * Math.log(1.054 / error) / Math.log(2)));
    }

    /** The least error that two to the power of {@code precision} registers keep to. */
    public static double errorOf(int precision) {
        if (precision < LEAST_PRECISION) {
            throw new IllegalArgumentException("The precision (" + precision + ") must be at least " + LEAST_PRECISION);
        }
        return 1.055 / Math.sqrt(Math.pow(2, precision));
    }

    /** Boils a partition down to its sketch. */
    public Operator sketching() {
        return (inputs, task) -> {
            byte[] sketch = new byte[1 << precision];
            Cursor input = inputs.records(0);
            for (Object record = input.next(); record != Cursor.END; record = input.next()) {
                add(sketch, record);
            }
            return new ArrayCursor(new Object[] {sketch}, task);
        };
    }

    public Aggregator sketchingValues() {
        Function2<byte[], @Nullable Object, byte[]> add = this::add;
        return new Aggregator(task -> value -> add(new byte[1 << precision], value), add);
    }

    public static Object merge(@Nullable Object sketch, @Nullable Object other) {
        byte[] registers = (byte[]) requireNonNull(sketch);
        byte[] more = (byte[]) requireNonNull(other);
        for (int i = 0; i < registers.length; i++) {
            registers[i] = (byte) Math.max(registers[i], more[i]);
        }
        return registers;
    }

    public long estimate(@Nullable Object sketch) {
        byte[] registers = (byte[]) requireNonNull(sketch);
        HyperLogLogPlus estimator = new HyperLogLogPlus(precision, 0);
        for (int i = 0; i < registers.length; i++) {
            if (registers[i] > 0) {
                // A hash that sets just this register to just this rank.
                long rest = Long.MIN_VALUE >>> (registers[i] - 1);
                estimator.offerHashed(((long) i << (Long.SIZE - precision)) | (rest >>> precision));
            }
        }
        return estimator.cardinality();
    }

    private byte[] add(byte[] registers, @Nullable Object value) {
        long hash = hash(value);
        int register = (int) (hash >>> (Long.SIZE - precision));
        int rank = Long.numberOfLeadingZeros((hash << precision) | (1L << (precision - 1))) + 1;
        if (rank > registers[register]) {
            registers[register] = (byte) rank;
        }
        return registers;
    }

    private static long hash(@Nullable Object value) {
        if (value == null || value instanceof byte[]) {
            return MurmurHash.hash64(value);
        }
        // An array's own text is its address.
        String text = value.getClass().isArray() ? Arrays.deepToString(new Object[] {value}) : value.toString();
        return MurmurHash.hash64(text.getBytes(UTF_8));
    }
}
