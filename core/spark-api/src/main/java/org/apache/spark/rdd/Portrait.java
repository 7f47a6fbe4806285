package org.apache.spark.rdd;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.lineage.Node;
import java.io.Serializable;
import org.apache.spark.Partitioner;
import org.apache.spark.SparkException;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** What a task's copy of an RDD can tell of it. It has no lineage, and nothing for each partition. */
final class Portrait implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int UNCOUNTED = -1;

    final @Nullable Partitioner partitioner;

    /** The RDD of a user's own class that makes its partitions. */
    final @Nullable Subclass origin;

    private final int partitions;
    private final @Nullable StorageLevel level;

    /** It starts no work: many closures capture an RDD by chance, and its files may not exist yet. */
    Portrait(Node node, boolean isSubclass) {
        // A subclass may be in its constructor still, and answers for itself in the task.
        partitioner = !isSubclass && node.partitioning() instanceof Partitioner known ? known : null;
        origin = (Subclass) node.origin();
        partitions = node.isCounted() ? node.partitionCount() : UNCOUNTED;
        level = node.storageLevel().equals(StorageLevel.NONE()) ? null : node.storageLevel();
    }

    int partitionCount() {
        if (partitions != UNCOUNTED) {
            return partitions;
        }
        if (origin != null) {
            return origin.getAsInt();
        }
        throw Unchecked.rethrow(new SparkException("A task asked for the partitions of an RDD that nothing has read"
                + " yet. Call its getNumPartitions on the driver first."));
    }

    StorageLevel storageLevel() {
        return level != null ? level : StorageLevel.NONE();
    }
}
