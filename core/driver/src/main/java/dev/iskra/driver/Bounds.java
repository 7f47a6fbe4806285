package dev.iskra.driver;

import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.special.Erf;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.util.StatCounter;

/** Confidence intervals from the records seen so far, taken as a random {@code share} of all. */
record Bounds(double confidence, double share) {
    private static final BoundedDouble UNKNOWN =
            new BoundedDouble(0, 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    BoundedDouble count(long seen) {
        if (share == 1) {
            return exactly((double) seen);
        }
        if (seen == 0) {
            return new BoundedDouble(0, 0, 0, Double.POSITIVE_INFINITY);
        }
        BoundedDouble total = total((double) seen, (double) seen);
        return new BoundedDouble(total.mean(), confidence, Math.max((double) seen, total.low()), total.high());
    }

    BoundedDouble sum(StatCounter seen) {
        if (share == 1) {
            return exactly(seen.sum());
        }
        return seen.count() == 0
                ? UNKNOWN
                : total(seen.sum(), (double) seen.count() * (seen.variance() + seen.mean() * seen.mean()));
    }

    BoundedDouble mean(StatCounter seen) {
        if (share == 1) {
            return exactly(seen.mean());
        }
        if (seen.count() < 2) {
            return seen.count() == 0 ? UNKNOWN : around(seen.mean(), Double.POSITIVE_INFINITY);
        }
        double deviations =
                new TDistribution((double) (seen.count() - 1)).inverseCumulativeProbability((1 + confidence) / 2);
        return around(seen.mean(), deviations * Math.sqrt(seen.sampleVariance() / (double) seen.count()));
    }

    /** The Horvitz-Thompson estimate, with a normal interval. */
    private BoundedDouble total(double sum, double sumOfSquares) {
        double deviations = Math.sqrt(2) * Erf.erfInv(confidence);
        return around(sum / share, deviations * Math.sqrt((1 - share) * sumOfSquares) / share);
    }

    private BoundedDouble around(double estimate, double margin) {
        return new BoundedDouble(estimate, confidence, estimate - margin, estimate + margin);
    }

    private static BoundedDouble exactly(double value) {
        return new BoundedDouble(value, 1, value, value);
    }
}
