package dev.iskra.engine.sampling;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The keys of a sample by key, numbered, and the fraction of each. */
public final class Strata implements Serializable {
    private final HashMap<@Nullable Object, Integer> numbers = new HashMap<>();
    private final double[] fractions;

    public Strata(Map<?, Double> fractionOfKey) {
        fractions = new double[fractionOfKey.size()];
        fractionOfKey.forEach((key, fraction) -> {
            Samples.requireFraction(fraction);
            fractions[numbers.size()] = fraction;
            numbers.put(key, numbers.size());
        });
    }

    /** Picks about each key's fraction of its records. */
    public Draws.Plan sample(boolean withReplacement, long seed) {
        return withReplacement ? partition -> poisson(seed + partition) : below(fractions, seed);
    }

    /** Picks the records whose draw is under their stratum's limit. */
    Draws.Plan below(double[] limits, long seed) {
        return partition -> {
            XorShift random = uniform(seed, partition);
            return pair -> random.nextDouble() < limits[of(pair)] ? 1 : 0;
        };
    }

    static XorShift uniform(long seed, int partition) {
        return new XorShift(seed + partition);
    }

    int size() {
        return fractions.length;
    }

    double fraction(int stratum) {
        return fractions[stratum];
    }

    int of(@Nullable Object pair) {
        Object key = ((Tuple2<?, ?>) requireNonNull(pair, "A record of a pair RDD is null"))._1();
        Integer stratum = numbers.get(key);
        if (stratum == null) {
            throw new NoSuchElementException("The sample has no fraction for the key " + key);
        }
        return stratum;
    }

    private Draws poisson(long seed) {
        // Keys with one fraction share a generator, as on Spark.
        Map<Double, IntSupplier> ofFraction = new HashMap<>(Map.of(0.0, () -> 0));
        @Nullable IntSupplier[] ofStratum = new IntSupplier[size()];
        return pair -> {
            int stratum = of(pair);
            IntSupplier counts = ofStratum[stratum];
            if (counts == null) {
                counts = ofFraction.computeIfAbsent(fractions[stratum], mean -> Samples.poissonCounts(mean, seed));
                ofStratum[stratum] = counts;
            }
            return counts.getAsInt();
        };
    }
}
