package dev.iskra.engine.lineage;

import dev.iskra.engine.keys.Partitioning;
import java.util.List;
import java.util.function.IntFunction;

/** Chooses the partitioning of a keyed operation for which the user named none, as Spark does. */
public final class DefaultPartitioning {
    private DefaultPartitioning() {}

    /**
     * A parent's own partitioning saves a shuffle, and wins unless it is ten times coarser than the finest parent and
     * coarser than the default.
     *
     * @param parallelism {@code spark.default.parallelism}, or zero if that is not set
     */
    public static Partitioning of(List<Node> parents, int parallelism, IntFunction<Partitioning> byHash) {
        int most = 0;
        Partitioning finest = null;
        for (Node parent : parents) {
            most = Math.max(most, parent.partitionCount());
            Partitioning own = parent.partitioning();
            if (own != null && own.numPartitions() > (finest == null ? 0 : finest.numPartitions())) {
                finest = own;
            }
        }
        int standard = parallelism > 0 ? parallelism : most;
        if (finest != null && (10L * finest.numPartitions() > most || finest.numPartitions() >= standard)) {
            return finest;
        }
        return byHash.apply(standard);
    }
}
