package dev.iskra.engine.sampling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.jspecify.annotations.Nullable;

/** The samples that treat all records alike. For a given seed each picks the rows that Spark picks. */
public final class Samples {
    /** Up to this fraction, drawing the gaps between picks is cheaper than drawing for each record. */
    private static final double SPARSE = 0.4;

    private static final double ROUNDING = 1e-6;

    // The recurrence that java.util.Random specifies.
    private static final long RANDOM_MULTIPLIER = 0x5DEECE66DL;
    private static final long RANDOM_ADDEND = 0xBL;

    private Samples() {}

    public static Draws.Plan of(boolean withReplacement, double fraction, long seed) {
        requireFraction(fraction);
        if (!withReplacement && fraction > 1 + ROUNDING) {
            throw new IllegalArgumentException(
                    "A sample without replacement takes a fraction from 0 to 1, not " + fraction);
        }
        if (fraction == 0) {
            return partition -> record -> 0;
        }
        return withReplacement
                ? partition -> poisson(fraction, seedOf(partition, seed))
                : partition -> bernoulli(fraction, seedOf(partition, seed));
    }

    /** Each record is in exactly one of the samples. */
    public static List<Draws.Plan> split(double[] weights, long seed) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        if (Arrays.stream(weights).anyMatch(weight -> weight < 0) || !(total > 0) || Double.isInfinite(total)) {
            throw new IllegalArgumentException(
                    "Weights must be nonnegative and have a positive, finite sum, but got " + Arrays.toString(weights));
        }
        List<Draws.Plan> parts = new ArrayList<>();
        double from = 0;
        for (double weight : weights) {
            double to = from + weight / total;
            parts.add(between(from, to, seed));
            from = to;
        }
        return parts;
    }

    /** A fraction of {@code total} records that all but surely gives {@code wanted} of them or more. */
    public static double fractionFor(boolean withReplacement, int wanted, long total) {
        if (withReplacement) {
            int deviations = wanted < 6 ? 12 : wanted < 16 ? 9 : 6;
            return (wanted + deviations * Math.sqrt(wanted)) / (double) total;
        }
        // Chernoff's bound, for a shortfall once in 10,000 times.
        double fraction = wanted / (double) total;
        double slack = -Math.log(1e-4) / (double) total;
        return Math.min(1, Math.max(1e-10, fraction + slack + Math.sqrt(slack * slack + 2 * slack * fraction)));
    }

    static void requireFraction(double fraction) {
        if (!(fraction >= 0) || Double.isInfinite(fraction)) {
            throw new IllegalArgumentException("Fraction must be nonnegative and finite, but got " + fraction);
        }
    }

    static IntSupplier poissonCounts(double mean, long seed) {
        PoissonDistribution counts = new PoissonDistribution(mean);
        counts.reseedRandomGenerator(seed);
        return counts::sample;
    }

    private static Draws.Plan between(double from, double to, long seed) {
        return partition -> {
            XorShift random = new XorShift(seed + partition);
            return record -> {
                double draw = random.nextDouble();
                return draw >= from && draw < to ? 1 : 0;
            };
        };
    }

    /** The long that {@code new Random(seed)} draws after one for each earlier partition, reached by doubling steps. */
    private static long seedOf(int partition, long seed) {
        long state = seed ^ RANDOM_MULTIPLIER;
        long multiplier = RANDOM_MULTIPLIER;
        long addend = RANDOM_ADDEND;
        for (long steps = 2L * partition; steps > 0; steps >>= 1) {
            if ((steps & 1) == 1) {
                state = state * multiplier + addend;
            }
            addend *= multiplier + 1;
            multiplier *= multiplier;
        }
        return new Random(state ^ RANDOM_MULTIPLIER).nextLong();
    }

    private static Draws bernoulli(double fraction, long seed) {
        XorShift random = new XorShift(seed);
        return fraction <= SPARSE
                ? new Gaps(random, Math.log1p(-fraction), () -> 1)
                : record -> random.nextDouble() <= fraction ? 1 : 0;
    }

    private static Draws poisson(double mean, long seed) {
        if (mean > SPARSE) {
            IntSupplier counts = poissonCounts(mean, seed);
            return record -> counts.getAsInt();
        }
        XorShift random = new XorShift(seed);
        double none = Math.exp(-mean);
        return new Gaps(random, -mean, () -> {
            // Knuth's product of uniform numbers, with the first one drawn so that the count is not zero.
            double product = none + (1 - none) * random.nextDouble();
            int copies = 0;
            do {
                product *= random.nextDouble();
                copies++;
            } while (product > none);
            return copies;
        });
    }

    /** Passes over a geometrically distributed number of records before each pick. */
    private static final class Gaps implements Draws {
        private static final double LEAST_DRAW = 5e-11;

        private final XorShift random;
        private final double logOfMiss;
        private final IntSupplier copiesOfPick;
        private long gap;

        Gaps(XorShift random, double logOfMiss, IntSupplier copiesOfPick) {
            this.random = random;
            this.logOfMiss = logOfMiss;
            this.copiesOfPick = copiesOfPick;
            gap = nextGap();
        }

        @Override
        public int copiesOf(@Nullable Object record) {
            if (gap-- > 0) {
                return 0;
            }
            int copies = copiesOfPick.getAsInt();
            gap = nextGap();
            return copies;
        }

        private long nextGap() {
            return (long) (Math.log(Math.max(random.nextDouble(), LEAST_DRAW)) / logOfMiss);
        }
    }
}
