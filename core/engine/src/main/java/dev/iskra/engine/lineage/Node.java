package dev.iskra.engine.lineage;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Source;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One RDD on the driver: its operator and where its inputs come from. */
public final class Node {
    final int id;
    final List<Dependency> inputs;
    private final @Nullable Operator operator;
    private final @Nullable Partitioning partitioning;

    /** The nearest node, this one included, that sets the number of partitions. It spares a walk of the lineage. */
    private final Node layout;

    /** Set if the node rearranges its parents' partitions; else below zero. */
    private final int ownCount;

    private @Nullable Supplier<Source> unresolved;
    private @Nullable Source source;
    private volatile boolean cached;
    private volatile @Nullable String name;

    /** The source is made when first needed, as Spark lists a file only then. */
    Node(int id, Supplier<Source> source) {
        this.id = id;
        inputs = List.of();
        operator = null;
        partitioning = null;
        layout = this;
        unresolved = source;
        ownCount = -1;
    }

    Node(int id, Operator operator, List<Dependency> inputs, @Nullable Partitioning partitioning, int ownCount) {
        this.id = id;
        this.ownCount = ownCount;
        this.inputs = inputs;
        this.operator = operator;
        this.partitioning = partitioning;
        layout = partitioning != null || ownCount >= 0 ? this : inputs.get(0).parent().layout;
    }

    public int id() {
        return id;
    }

    public @Nullable Partitioning partitioning() {
        return partitioning;
    }

    public int partitionCount() {
        if (layout.ownCount >= 0) {
            return layout.ownCount;
        }
        return layout.partitioning != null
                ? layout.partitioning.numPartitions()
                : layout.source().partitionCount();
    }

    public boolean isCached() {
        return cached;
    }

    public void setCached(boolean cached) {
        this.cached = cached;
    }

    /** Whether it reads other partitions of its parents than its own. */
    boolean rearranges() {
        return ownCount >= 0;
    }

    public @Nullable String name() {
        return name;
    }

    public void setName(@Nullable String name) {
        this.name = name;
    }

    Operator operator() {
        return operator != null ? operator : source();
    }

    private synchronized Source source() {
        if (source == null) {
            source = requireNonNull(unresolved).get();
            unresolved = null;
        }
        return source;
    }
}
