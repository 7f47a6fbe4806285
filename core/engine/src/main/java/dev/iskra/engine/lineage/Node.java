package dev.iskra.engine.lineage;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Source;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** One RDD on the driver: its operator and where its inputs come from. */
public final class Node {
    final int id;
    final String callSite = CallSite.ofCaller();
    private final @Nullable Partitioning partitioning;

    /** Shared with the parent that sets it. It spares a walk of the lineage, and keeps no ancestor alive. */
    private final IntSupplier partitionCount;

    private volatile Definition definition;
    private volatile StorageLevel storageLevel = StorageLevel.NONE();
    private volatile @Nullable Checkpoint checkpoint;
    private volatile @Nullable String name;

    /**
     * How the records are computed, which a checkpoint replaces.
     *
     * @param rearranges whether a partition reads other partitions of its parents than its own
     */
    record Definition(Supplier<? extends Operator> operator, List<Dependency> inputs, boolean rearranges) {}

    /** The source is made when first needed, as Spark lists a file only then. */
    Node(int id, Supplier<Source> source) {
        this.id = id;
        LazySource lazy = new LazySource(source);
        definition = new Definition(lazy, List.of(), false);
        partitioning = null;
        partitionCount = lazy;
    }

    /** {@code ownCount} is below zero unless the node rearranges its parents' partitions. */
    Node(int id, Operator operator, List<Dependency> inputs, @Nullable Partitioning partitioning, int ownCount) {
        this.id = id;
        this.partitioning = partitioning;
        definition = new Definition(() -> operator, inputs, ownCount >= 0);
        if (ownCount >= 0) {
            partitionCount = () -> ownCount;
        } else {
            partitionCount = partitioning != null
                    ? partitioning::numPartitions
                    : inputs.get(0).parent().partitionCount;
        }
    }

    public int id() {
        return id;
    }

    public @Nullable Partitioning partitioning() {
        return partitioning;
    }

    public int partitionCount() {
        return partitionCount.getAsInt();
    }

    /** None once it has been checkpointed. */
    public List<Dependency> inputs() {
        return definition.inputs();
    }

    public StorageLevel storageLevel() {
        return storageLevel;
    }

    public void setStorageLevel(StorageLevel storageLevel) {
        this.storageLevel = storageLevel;
    }

    public @Nullable Checkpoint checkpoint() {
        return checkpoint;
    }

    public void setCheckpoint(Checkpoint checkpoint) {
        this.checkpoint = checkpoint;
    }

    /** Cuts the lineage: from now on the records come from the source, which has the same partitions. */
    public void readFrom(Source stored) {
        definition = new Definition(() -> stored, List.of(), false);
    }

    public @Nullable String name() {
        return name;
    }

    public void setName(@Nullable String name) {
        this.name = name;
    }

    Definition definition() {
        return definition;
    }

    private static final class LazySource implements Supplier<Source>, IntSupplier {
        private @Nullable Supplier<Source> unresolved;
        private @Nullable Source source;

        LazySource(Supplier<Source> unresolved) {
            this.unresolved = unresolved;
        }

        @Override
        public synchronized Source get() {
            if (source == null) {
                source = requireNonNull(unresolved).get();
                unresolved = null;
            }
            return source;
        }

        @Override
        public int getAsInt() {
            return get().partitionCount();
        }
    }
}
