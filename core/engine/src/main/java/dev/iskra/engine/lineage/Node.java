package dev.iskra.engine.lineage;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.operator.Concatenation;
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

    private final @Nullable CustomRdd custom;

    /** Null only until a custom RDD has been asked for it. */
    private volatile @Nullable Definition definition;

    private volatile StorageLevel storageLevel = StorageLevel.NONE();
    private volatile @Nullable Checkpoint checkpoint;
    private volatile @Nullable String name;
    private volatile @Nullable Object handle;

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
        custom = null;
        partitionCount = lazy;
    }

    Node(int id, CustomRdd custom) {
        this.id = id;
        this.custom = custom;
        partitioning = null;
        partitionCount = custom;
    }

    /** {@code ownCount} is below zero unless the node rearranges its parents' partitions. */
    Node(int id, Operator operator, List<Dependency> inputs, @Nullable Partitioning partitioning, int ownCount) {
        this.id = id;
        this.partitioning = partitioning;
        custom = null;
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
        return custom != null ? custom.partitioning() : partitioning;
    }

    /** Null unless it is of a user's own class. */
    public @Nullable CustomRdd custom() {
        return custom;
    }

    /** Whether each partition reads only its own index of the inputs in the same task. */
    public boolean isAligned() {
        return !definition().rearranges();
    }

    /** For a node that is neither aligned nor custom: the partitions of an input that one of its own reads. */
    public List<Integer> partitionsRead(int input, int partition) {
        Definition current = definition();
        if (current.operator().get() instanceof Concatenation concatenation) {
            return concatenation.partitionsRead(input, partition);
        }
        // What is left is a cartesian product.
        int columns = current.inputs().get(1).parent().partitionCount();
        return List.of(input == 0 ? partition / columns : partition % columns);
    }

    /** The machines that store a partition's input, if this node reads it itself. */
    public List<String> hosts(int partition) {
        return definition().operator().get() instanceof Source source ? source.hosts(partition) : List.of();
    }

    public int partitionCount() {
        return partitionCount.getAsInt();
    }

    /** Whether {@link #partitionCount} answers at once, with no listing of files and no call of a user's code. */
    public boolean isCounted() {
        return partitionCount instanceof LazySource lazy
                ? lazy.source != null
                : !(partitionCount instanceof CustomRdd rdd) || rdd.isCounted();
    }

    /** The RDD of a user's own class whose partitions these are, through any steps that have no other input. */
    public @Nullable CustomRdd origin() {
        Node node = this;
        while (node.custom == null) {
            Definition step = node.definition();
            if (step.inputs().size() != 1
                    || !(step.inputs().get(0) instanceof Dependency.Narrow narrow)
                    || step.operator().get() instanceof Concatenation) {
                return null;
            }
            node = narrow.parent();
        }
        return node.custom;
    }

    /** The object by which the job knows this RDD. */
    public @Nullable Object handle() {
        return handle;
    }

    public void setHandle(Object handle) {
        this.handle = handle;
    }

    /** None once it has been checkpointed. */
    public List<Dependency> inputs() {
        return definition().inputs();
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
        Definition known = definition;
        return known != null ? known : define(requireNonNull(custom));
    }

    private synchronized Definition define(CustomRdd rdd) {
        if (definition == null) {
            definition = new Definition(rdd::operator, List.of(Lineage.narrowTo(rdd.parents())), !rdd.isAligned());
        }
        return definition;
    }

    private static final class LazySource implements Supplier<Source>, IntSupplier {
        private @Nullable Supplier<Source> unresolved;
        private volatile @Nullable Source source;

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
