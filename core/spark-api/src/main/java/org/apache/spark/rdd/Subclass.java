package org.apache.spark.rdd;

import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.lineage.CustomRdd;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.Operator;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.Dependency;
import org.apache.spark.NarrowDependency;
import org.apache.spark.OneToOneDependency;
import org.apache.spark.Partition;
import org.apache.spark.Partitioner;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** What an RDD of a user's own class says of itself, asked once, and as the engine needs it. */
@SuppressWarnings("serial")
final class Subclass implements CustomRdd, Serializable {
    private static final long serialVersionUID = 1;

    /** What its constructor passed on. */
    final transient Seq<Dependency<?>> declared;

    private final RDD<?> rdd;
    private @Nullable Seq<Dependency<?>> dependencies;
    private transient volatile Partition @Nullable [] partitions;

    Subclass(RDD<?> rdd, Seq<Dependency<?>> declared) {
        this.rdd = rdd;
        this.declared = declared;
    }

    Node attachTo(SparkContext context) {
        return context.iskraDriver().lineage().custom(this);
    }

    synchronized Seq<Dependency<?>> dependencies() {
        if (dependencies == null) {
            dependencies = rdd.getDependencies();
        }
        return dependencies;
    }

    synchronized Partition[] partitions() {
        if (partitions == null) {
            Partition[] given = rdd.getPartitions();
            for (int i = 0; i < given.length; i++) {
                if (given[i].index() != i) {
                    throw new IllegalArgumentException("Partition " + i + " of " + kind() + " has the index "
                            + given[i].index() + ". Each must have its place in getPartitions as its index.");
                }
            }
            partitions = given;
        }
        return partitions;
    }

    Seq<String> preferredLocations(Partition partition) {
        return rdd.getPreferredLocations(partition);
    }

    @Override
    public String kind() {
        return rdd.getClass().getSimpleName();
    }

    @Override
    public Operator operator() {
        return new Computation(rdd);
    }

    /** The first holds the partitions as its records, so that each task gets its own alone. */
    @Override
    public List<Node> parents() {
        Partition[] all = partitions();
        List<Node> parents = new ArrayList<>();
        parents.add(rdd.context()
                .iskraDriver()
                .sources()
                .placed(Arrays.asList(all), index -> CollectionConverters.asJava(preferredLocations(all[index]))));
        for (Dependency<?> dependency : CollectionConverters.asJava(dependencies())) {
            if (!(dependency instanceof NarrowDependency)) {
                throw new IskraException(
                        ErrorCode.UNSUPPORTED,
                        kind() + " has a " + dependency.getClass().getSimpleName()
                                + ", but an RDD of your own can only have narrow dependencies.",
                        "Shuffle its parent with partitionBy, and depend on that.");
            }
            parents.add(rdd.iskraSibling(dependency.rdd()));
        }
        return parents;
    }

    /** Many declare one to one and read otherwise, so the counts must agree too. */
    @Override
    public boolean isAligned() {
        return dependencies()
                .forall(dependency -> dependency instanceof OneToOneDependency
                        && dependency.rdd().getNumPartitions() == getAsInt());
    }

    @Override
    public @Nullable Partitioning partitioning() {
        Option<Partitioner> partitioner = rdd.partitioner();
        return partitioner.isEmpty() ? null : partitioner.get();
    }

    @Override
    public int getAsInt() {
        return partitions().length;
    }

    @Override
    public boolean isCounted() {
        return partitions != null;
    }
}
