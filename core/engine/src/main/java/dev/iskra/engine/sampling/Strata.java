package dev.iskra.engine.sampling;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The keys of a sample by key, numbered, and the fraction of each. */
public final class Strata implements Serializable {
    private final HashMap<@Nullable Object, Integer> numbers = new HashMap<>();
    private final double[] fractions;

    private final @Nullable Default otherwise;

    /** The fraction of a key that is not listed. */
    public interface Default extends Serializable {
        double fractionOf(@Nullable Object key);
    }

    public Strata(Map<?, Double> fractionOfKey, @Nullable Default otherwise) {
        this.otherwise = otherwise;
        fractions = new double[fractionOfKey.size()];
        fractionOfKey.forEach((key, fraction) -> {
            Samples.requireFraction(fraction);
            fractions[numbers.size()] = fraction;
            numbers.put(key, numbers.size());
        });
    }

    public boolean hasDefault() {
        return otherwise != null;
    }

    /** With these keys of each partition listed too, at their default. */
    public Strata with(List<List<@Nullable Object>> unlisted) {
        Map<@Nullable Object, Double> all = new HashMap<>();
        numbers.forEach((key, stratum) -> all.put(key, fractions[stratum]));
        unlisted.forEach(keys -> keys.forEach(key -> all.put(key, defaultOf(key))));
        return new Strata(all, null);
    }

    /** Picks about each key's fraction of its records. */
    public Draws.Plan sample(boolean withReplacement, long seed) {
        return partition -> {
            if (withReplacement) {
                return poisson(seed + partition);
            }
            XorShift random = uniform(seed, partition);
            return pair -> random.nextDouble() < fractionOf(keyOf(pair)) ? 1 : 0;
        };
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

    boolean lists(@Nullable Object key) {
        return numbers.containsKey(key);
    }

    int of(@Nullable Object pair) {
        Integer stratum = numbers.get(keyOf(pair));
        if (stratum == null) {
            throw noFraction(keyOf(pair));
        }
        return stratum;
    }

    private double fractionOf(@Nullable Object key) {
        Integer stratum = numbers.get(key);
        return stratum != null ? fractions[stratum] : defaultOf(key);
    }

    private double defaultOf(@Nullable Object key) {
        if (otherwise == null) {
            throw noFraction(key);
        }
        double fraction = otherwise.fractionOf(key);
        Samples.requireFraction(fraction);
        return fraction;
    }

    private Draws poisson(long seed) {
        // Keys with one fraction share a generator, as on Spark.
        Map<Double, IntSupplier> ofFraction = new HashMap<>(Map.of(0.0, () -> 0));
        @Nullable IntSupplier[] ofStratum = new IntSupplier[size()];
        return pair -> {
            Object key = keyOf(pair);
            Integer stratum = numbers.get(key);
            IntSupplier counts = stratum == null ? null : ofStratum[stratum];
            if (counts == null) {
                counts = ofFraction.computeIfAbsent(fractionOf(key), mean -> Samples.poissonCounts(mean, seed));
                if (stratum != null) {
                    ofStratum[stratum] = counts;
                }
            }
            return counts.getAsInt();
        };
    }

    private static @Nullable Object keyOf(@Nullable Object pair) {
        return ((Tuple2<?, ?>) requireNonNull(pair, "A record of a pair RDD is null"))._1();
    }

    private static NoSuchElementException noFraction(@Nullable Object key) {
        return new NoSuchElementException("The sample has no fraction for the key " + key);
    }
}
