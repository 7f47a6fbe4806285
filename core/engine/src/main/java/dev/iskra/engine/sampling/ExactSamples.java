package dev.iskra.engine.sampling;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.jspecify.annotations.Nullable;

/** Plans a sample of just the fraction of each key's records, rounded up, from the partitions' {@link Census}. */
public final class ExactSamples {
    private final Strata strata;
    private final long seed;
    private final List<List<Census.Tally>> partitions = new ArrayList<>();
    private final long[] counts;
    private final long[] wanted;

    public ExactSamples(Strata strata, long seed, List<List<@Nullable Object>> census) {
        this.strata = strata;
        this.seed = seed;
        counts = new long[strata.size()];
        for (List<@Nullable Object> partition : census) {
            List<Census.Tally> tallies = new ArrayList<>();
            for (Object record : partition) {
                Census.Tally tally = Census.Tally.parse(record);
                counts[tally.stratum()] += tally.count();
                tallies.add(tally);
            }
            partitions.add(tallies);
        }
        wanted = new long[counts.length];
        Arrays.setAll(wanted, stratum -> (long) Math.ceil(strata.fraction(stratum) * (double) counts[stratum]));
    }

    /** Picks the records with the lowest draws. */
    public Draws.Plan withoutReplacement() {
        long[] missing = wanted.clone();
        List<DoubleStream.Builder> near =
                Stream.generate(DoubleStream::builder).limit(counts.length).toList();
        for (List<Census.Tally> partition : partitions) {
            for (Census.Tally tally : partition) {
                missing[tally.stratum()] -= tally.under();
                Arrays.stream(tally.near()).forEach(near.get(tally.stratum()));
            }
        }
        double[] limits = new double[counts.length];
        Arrays.setAll(
                limits,
                stratum -> wanted[stratum] >= counts[stratum]
                        ? 1
                        : near.get(stratum).build().sorted().toArray()[(int) missing[stratum]]);
        return strata.below(limits, seed);
    }

    /** Deals each stratum's picks out to the partitions, which place them among their records. */
    public Draws.Plan withReplacement() {
        RandomGenerator random = new Well19937c(seed);
        long[] recordsLeft = counts.clone();
        long[] picksLeft = wanted.clone();
        Share[][] shares = new Share[partitions.size()][];
        for (int partition = 0; partition < shares.length; partition++) {
            List<Share> own = new ArrayList<>();
            for (Census.Tally tally : partitions.get(partition)) {
                int stratum = tally.stratum();
                double chance = (double) tally.count() / (double) recordsLeft[stratum];
                int left = Math.toIntExact(picksLeft[stratum]);
                int picks = chance == 1 || left == 0 ? left : new BinomialDistribution(random, left, chance).sample();
                own.add(new Share(stratum, tally.count(), picks));
                recordsLeft[stratum] -= tally.count();
                picksLeft[stratum] -= picks;
            }
            shares[partition] = own.toArray(Share[]::new);
        }
        return placing(strata, shares, seed);
    }

    private static Draws.Plan placing(Strata strata, Share[][] shares, long seed) {
        return partition -> {
            XorShift random = Strata.uniform(seed, partition);
            @Nullable Picks[] ofStratum = new Picks[strata.size()];
            for (Share share : shares[partition]) {
                ofStratum[share.stratum()] = new Picks(share, random);
            }
            return pair -> requireNonNull(
                            ofStratum[strata.of(pair)],
                            "An exact sample reads its RDD twice, and found other keys the second time. Cache it first.")
                    .ofNextRecord();
        };
    }

    private record Share(int stratum, long records, int picks) implements Serializable {}

    /** Draws uniform places among a share's records, lowest first. */
    private static final class Picks {
        private final double records;
        private final XorShift random;
        private int left;
        private double passed;
        private double place;

        Picks(Share share, XorShift random) {
            this.random = random;
            records = (double) share.records();
            left = share.picks();
            advance();
        }

        int ofNextRecord() {
            passed++;
            int copies = 0;
            for (; left > 0 && (place < passed || passed == records); advance()) {
                copies++;
                left--;
            }
            return copies;
        }

        /** Moves to the least of the places that are left. */
        private void advance() {
            place += (records - place) * -Math.expm1(Math.log1p(-random.nextDouble()) / left);
        }
    }
}
