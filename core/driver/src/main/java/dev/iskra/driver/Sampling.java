package dev.iskra.driver;

import dev.iskra.engine.action.Count;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.Positional;
import dev.iskra.engine.sampling.Census;
import dev.iskra.engine.sampling.Draws;
import dev.iskra.engine.sampling.ExactSamples;
import dev.iskra.engine.sampling.Samples;
import dev.iskra.engine.sampling.Strata;
import dev.iskra.engine.sampling.UnlistedKeys;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Samples of an RDD. They keep its partitioning. */
public final class Sampling {
    /** A try falls short once in 10,000 times at most, unless the RDD has shrunk. */
    private static final int MAX_TRIES = 8;

    private final Lineage lineage;
    private final Actions actions;

    public Sampling(Driver driver) {
        lineage = driver.lineage();
        actions = driver.actions();
    }

    /** For a caller who gives none. */
    public static long newSeed() {
        return ThreadLocalRandom.current().nextLong();
    }

    public Node sample(Node node, boolean withReplacement, double fraction, long seed) {
        return drawn(node, Samples.of(withReplacement, fraction, seed));
    }

    public List<Node> split(Node node, double[] weights, long seed) {
        return Samples.split(weights, seed).stream()
                .map(part -> drawn(node, part))
                .toList();
    }

    public Node byKey(Node pairs, boolean withReplacement, Strata strata, long seed) {
        return drawn(pairs, strata.sample(withReplacement, seed));
    }

    /** Runs a job that counts the keys' records, after one that finds the keys if they are not all listed. */
    public Node exactlyByKey(Node pairs, boolean withReplacement, Strata given, long seed) {
        Strata strata = given.hasDefault() ? given.with(actions.rehearse(pairs, new UnlistedKeys(given))) : given;
        ExactSamples samples = new ExactSamples(strata, seed, actions.rehearse(pairs, new Census(strata, seed)));
        return drawn(pairs, withReplacement ? samples.withReplacement() : samples.withoutReplacement());
    }

    /** In random order. Without replacement, an RDD of fewer records gives them all. */
    public List<@Nullable Object> take(Node node, boolean withReplacement, int wanted, long seed) {
        if (wanted < 0) {
            throw new IllegalArgumentException("Negative number of elements requested: " + wanted);
        }
        long total = wanted == 0 ? 0 : Actions.total(actions.rehearse(node, new Count()));
        if (total == 0) {
            return new ArrayList<>();
        }
        Random random = new Random(seed);
        List<@Nullable Object> records;
        if (!withReplacement && wanted >= total) {
            records = actions.collect(node);
        } else {
            double fraction = Samples.fractionFor(withReplacement, wanted, total);
            records = atLeast(wanted, () -> sample(node, withReplacement, fraction, random.nextInt()));
        }
        Collections.shuffle(records, random);
        return new ArrayList<>(records.subList(0, Math.min(wanted, records.size())));
    }

    private List<@Nullable Object> atLeast(int wanted, Supplier<Node> samples) {
        for (int tries = 0; tries < MAX_TRIES; tries++) {
            List<@Nullable Object> records = actions.collect(samples.get());
            if (records.size() >= wanted) {
                return records;
            }
        }
        throw new IllegalStateException("takeSample counted more records in the RDD than it has now. Cache it first.");
    }

    private Node drawn(Node node, Draws.Plan plan) {
        return lineage.step(node, Positional.sampled(plan), true);
    }
}
