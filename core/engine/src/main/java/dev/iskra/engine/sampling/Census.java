package dev.iskra.engine.sampling;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.operator.Action;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Task;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * The first pass of an exact sample by key. It counts each stratum's records, and keeps those of their draws that lie
 * near the stratum's fraction, since the limit that passes just enough of them is among those.
 */
public final class Census extends Action {
    /** By Hoeffding's bound, that limit lies further than this over the root of the count once in 10^13 times. */
    private static final double NEAR = 5;

    private final Strata strata;
    private final long seed;

    /** {@code under} counts the draws that are too low to be near. */
    record Tally(int stratum, long count, long under, double[] near) {
        static Tally parse(@Nullable Object record) {
            Tuple2<?, ?> parts = (Tuple2<?, ?>) requireNonNull(record);
            long[] numbers = (long[]) parts._1();
            return new Tally((int) numbers[0], numbers[1], numbers[2], (double[]) parts._2());
        }
    }

    public Census(Strata strata, long seed) {
        this.strata = strata;
        this.seed = seed;
    }

    @Override
    protected void run(Inputs inputs, Task task, RecordWriter result) throws Exception {
        XorShift random = Strata.uniform(seed, inputs.partition());
        long[] counts = new long[strata.size()];
        long[] under = new long[counts.length];
        DoubleStream.Builder[] near = new DoubleStream.Builder[counts.length];
        Cursor input = inputs.records(0);
        for (Object pair = input.next(); pair != Cursor.END; pair = input.next()) {
            int stratum = strata.of(pair);
            if (counts[stratum]++ == 0) {
                near[stratum] = DoubleStream.builder();
            }
            double draw = random.nextDouble();
            double distance = draw - strata.fraction(stratum);
            if (distance * distance * (double) counts[stratum] <= NEAR * NEAR) {
                near[stratum].add(draw);
            } else if (distance < 0) {
                under[stratum]++;
            }
        }
        for (int stratum = 0; stratum < counts.length; stratum++) {
            if (counts[stratum] > 0) {
                result.write(new Tuple2<>(
                        new long[] {stratum, counts[stratum], under[stratum]},
                        near[stratum].build().toArray()));
            }
        }
    }
}
