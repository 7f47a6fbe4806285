package org.apache.spark.rdd;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.lineage.Node;
import java.io.Serializable;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** A handle on one node of an application's lineage. A closure may capture it, but a task cannot use it. */
public class RDD<T extends @Nullable Object> implements Serializable {
    private static final long serialVersionUID = 1;

    private final transient @Nullable SparkContext context;
    private final transient @Nullable Node node;

    /** Iskra's own. */
    public RDD(SparkContext context, Node node) {
        this.context = context;
        this.node = node;
    }

    /** Iskra's own: the node behind this RDD, for the API's classes in other packages. */
    public Node iskraNode() {
        return onDriver(node);
    }

    public SparkContext context() {
        return onDriver(context);
    }

    public SparkContext sparkContext() {
        return context();
    }

    public int id() {
        return iskraNode().id();
    }

    public final int getNumPartitions() {
        return iskraNode().partitionCount();
    }

    public @Nullable String name() {
        return iskraNode().name();
    }

    public RDD<T> setName(@Nullable String name) {
        iskraNode().setName(name);
        return this;
    }

    public long count() {
        return context().iskraDriver().actions().count(iskraNode());
    }

    public void saveAsTextFile(String path) {
        context().iskraDriver().saves().saveAsTextFile(iskraNode(), path);
    }

    public RDD<T> cache() {
        return persist();
    }

    public RDD<T> persist() {
        return persist(StorageLevel.MEMORY_ONLY());
    }

    public RDD<T> persist(StorageLevel level) {
        context().iskraDriver().persistence().persist(iskraNode(), level);
        return this;
    }

    public RDD<T> unpersist(boolean blocking) {
        context().iskraDriver().persistence().unpersist(iskraNode());
        return this;
    }

    public StorageLevel getStorageLevel() {
        return iskraNode().storageLevel();
    }

    public void checkpoint() {
        context().iskraDriver().checkpoints().mark(iskraNode());
    }

    /** As on Spark, it persists the RDD too. */
    public RDD<T> localCheckpoint() {
        context().iskraDriver().checkpoints().markLocal(iskraNode());
        return getStorageLevel().equals(StorageLevel.NONE()) ? persist(StorageLevel.MEMORY_AND_DISK()) : this;
    }

    public boolean isCheckpointed() {
        return context().iskraDriver().checkpoints().isWritten(iskraNode());
    }

    public Option<String> getCheckpointFile() {
        String folder = context().iskraDriver().checkpoints().folderOf(iskraNode());
        return folder == null ? Option.empty() : Option.apply(folder);
    }

    public JavaRDD<T> toJavaRDD() {
        return new JavaRDD<>(this);
    }

    private static <P> P onDriver(@Nullable P part) {
        if (part == null) {
            throw Unchecked.rethrow(new SparkException("An RDD was used inside a function that runs in a task."
                    + " Transformations and actions can only be called on the driver: use a join or a broadcast."));
        }
        return part;
    }
}
