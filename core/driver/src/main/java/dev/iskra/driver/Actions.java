package dev.iskra.driver;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.action.Count;
import dev.iskra.engine.action.Reduce;
import dev.iskra.engine.action.SampleKeys;
import dev.iskra.engine.action.Take;
import dev.iskra.engine.codec.Carried;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.codec.Copier;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.keys.KeyRanges;
import dev.iskra.engine.lineage.ClosureCheck;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.Action;
import dev.iskra.engine.operator.ZeroValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.spark.SparkException;
import org.apache.spark.SparkUnsupportedOperationException;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;

/** Runs jobs and puts their partitions' results together, always in partition order. */
public final class Actions {
    private static final int TAKE_GROWTH = 4;
    private static final double TAKE_MARGIN = 1.5;
    private static final int SAMPLED_KEYS_PER_RANGE = 200;
    private static final int MAX_SAMPLED_KEYS = 1_000_000;
    private static final int MIN_SAMPLED_KEYS_PER_TASK = 16;

    private final JobRunner runner;

    private final Codecs codecs;

    Actions(JobRunner runner, Codecs codecs) {
        this.runner = runner;
        this.codecs = codecs;
    }

    public List<@Nullable Object> collect(Node node) {
        return flatten(runAll(node, Take.ALL));
    }

    public List<@Nullable Object> collect(Node node, int partition) {
        requirePartition(node, partition);
        return collect(node, partition, partition + 1).get(0);
    }

    /** The records of each partition from {@code from} up to {@code to}. */
    public List<List<@Nullable Object>> collect(Node node, int from, int to) {
        return runner.run(node, Take.ALL, from, to);
    }

    public void requirePartition(Node node, int partition) {
        if (partition < 0 || partition >= node.partitionCount()) {
            throw new IllegalArgumentException(
                    "There is no partition " + partition + " among " + node.partitionCount());
        }
    }

    /** Computes each partition when the one before it has been read. */
    public Iterator<@Nullable Object> iterator(Node node) {
        return new Iterator<@Nullable Object>() {
            private Iterator<@Nullable Object> current = Collections.emptyIterator();
            private int nextPartition;

            @Override
            public boolean hasNext() {
                while (!current.hasNext() && nextPartition < node.partitionCount()) {
                    current = collect(node, nextPartition++).iterator();
                }
                return current.hasNext();
            }

            @Override
            public @Nullable Object next() {
                if (!hasNext()) {
                    throw new NoSuchElementException("The RDD has no more records");
                }
                return current.next();
            }
        };
    }

    /** By partition, how many records come before it. */
    public long[] offsets(Node node) {
        long[] offsets = new long[node.partitionCount()];
        if (offsets.length > 1) {
            List<@Nullable Object> counts = flatten(runner.run(node, new Count(), 0, offsets.length - 1, true));
            for (int i = 1; i < offsets.length; i++) {
                offsets[i] = offsets[i - 1] + (Long) requireNonNull(counts.get(i - 1));
            }
        }
        return offsets;
    }

    public @Nullable Object copy(@Nullable Object value) {
        try (Encoder encoder = codecs.encoder();
                Decoder decoder = codecs.decoder()) {
            return new Copier(encoder, decoder, unused -> false).cloneOf(value);
        } catch (IOException | ReflectiveOperationException e) {
            throw Unchecked.rethrow(e);
        }
    }

    /** Takes the value as it is now, since the caller may change it before an action runs. */
    public ZeroValue zero(@Nullable Object value) {
        return new ZeroValue(this.<@Nullable Object>carried(copy(value)));
    }

    public long count(Node node) {
        return total(runAll(node, new Count()));
    }

    /** Looks ahead at records that an action will compute again, and so adds nothing to accumulators. */
    List<List<@Nullable Object>> rehearse(Node node, Action action) {
        return runner.run(node, action, 0, node.partitionCount(), true);
    }

    static long total(List<List<@Nullable Object>> counts) {
        long total = 0;
        for (Object count : flatten(counts)) {
            total += (Long) requireNonNull(count);
        }
        return total;
    }

    /** Tries the first partition, then ever more of them at a time. */
    public List<@Nullable Object> take(Node node, int limit) {
        List<@Nullable Object> taken = new ArrayList<>();
        for (int from = 0; taken.size() < limit && from < node.partitionCount(); ) {
            int to = (int) Math.min(node.partitionCount(), from + partitionsToTry(from, taken.size(), limit));
            List<@Nullable Object> found = flatten(runner.run(node, new Take(limit - taken.size()), from, to));
            taken.addAll(found.subList(0, Math.min(found.size(), limit - taken.size())));
            from = to;
        }
        return taken;
    }

    /** Half as many again as the partitions so far suggest, since one more that is computed may be slow or fail. */
    private static long partitionsToTry(int tried, int found, int limit) {
        long most = Math.max(1, (long) TAKE_GROWTH * tried);
        return found == 0 ? most : Math.min(most, (long) Math.ceil(TAKE_MARGIN * (limit - found) * tried / found));
    }

    public @Nullable Object first(Node node) {
        return nonEmpty(take(node, 1)).get(0);
    }

    public @Nullable Object reduce(Node node, Function2<@Nullable Object, @Nullable Object, ?> merge) {
        ClosureCheck.require(merge);
        return foldOnDriver(nonEmpty(flatten(runAll(node, new Reduce(merge)))), merge);
    }

    static @Nullable Object foldOnDriver(
            List<@Nullable Object> partial, Function2<@Nullable Object, @Nullable Object, ?> merge) {
        Object folded = partial.get(0);
        for (Object next : partial.subList(1, partial.size())) {
            try {
                folded = merge.call(folded, next);
            } catch (Exception e) {
                throw Unchecked.rethrow(new SparkException("The reducing function failed on the driver: " + e, e));
            }
        }
        return folded;
    }

    /** Samples the keys of a pair RDD, to cut them into up to {@code wanted} ranges. */
    public KeyRanges ranges(Node node, int wanted, KeyOrder order) {
        if (wanted < 0) {
            throw new IllegalArgumentException("Number of partitions cannot be negative but found " + wanted);
        }
        ClosureCheck.require(order);
        List<KeyRanges.Sampled> sample = new ArrayList<>();
        if (wanted > 1 && node.partitionCount() > 0) {
            long total = Math.min(MAX_SAMPLED_KEYS, (long) SAMPLED_KEYS_PER_RANGE * wanted);
            int perTask = (int) Math.max(MIN_SAMPLED_KEYS_PER_TASK, total / node.partitionCount());
            List<List<@Nullable Object>> results = runAll(node, new SampleKeys(perTask, true));
            if (results.contains(List.of())) {
                results = runAll(node, new SampleKeys(perTask, false));
            }
            for (List<@Nullable Object> result : results) {
                double weight = (Double) requireNonNull(result.get(0)) / (result.size() - 1);
                for (Object key : result.subList(1, result.size())) {
                    sample.add(new KeyRanges.Sampled(key, weight));
                }
            }
        }
        return new KeyRanges(carried(KeyRanges.bounds(sample, wanted, order)), order);
    }

    private <T extends @Nullable Object> Carried<T> carried(T record) {
        try {
            return new Carried<>(record, codecs);
        } catch (IOException e) {
            throw Unchecked.rethrow(e);
        }
    }

    private List<List<@Nullable Object>> runAll(Node node, Action action) {
        return runner.run(node, action, 0, node.partitionCount());
    }

    private static List<@Nullable Object> nonEmpty(List<@Nullable Object> records) {
        if (records.isEmpty()) {
            throw new SparkUnsupportedOperationException("empty collection");
        }
        return records;
    }

    static List<@Nullable Object> flatten(List<List<@Nullable Object>> partitions) {
        int size = 0;
        for (List<@Nullable Object> partition : partitions) {
            size = Math.addExact(size, partition.size());
        }
        List<@Nullable Object> records = new ArrayList<>(size);
        for (List<@Nullable Object> partition : partitions) {
            records.addAll(partition);
        }
        return records;
    }
}
