package dev.iskra.engine.lineage;

import dev.iskra.engine.cache.CacheLevel;
import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Terminal;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One stage's part of the lineage, as a flat list, so that serializing it takes no recursion. An executor reads this
 * once, and {@link #closures} once per task.
 */
public final class StageCode implements Serializable {
    private static final long serialVersionUID = 1;

    /** The stage's last RDD comes first. */
    public final Step[] steps;

    /** A serialized array: each step's operator, null if shared, and then the {@link Terminal}. */
    public final byte[] closures;

    StageCode(Step[] steps, byte[] closures) {
        this.steps = steps;
        this.closures = closures;
    }

    /** One RDD. */
    public static final class Step implements Serializable {
        private static final long serialVersionUID = 1;

        public final int rdd;
        public final @Nullable CacheLevel cache;
        public final @Nullable Operator shared;
        public final Edge[] inputs;

        Step(int rdd, @Nullable CacheLevel cache, @Nullable Operator shared, Edge[] inputs) {
            this.rdd = rdd;
            this.cache = cache;
            this.shared = shared;
            this.inputs = inputs;
        }
    }

    /** One input of a step. */
    public static final class Edge implements Serializable {
        private static final long serialVersionUID = 1;

        public final boolean shuffled;

        /** The id of the shuffle, or the index of the parent step. */
        public final int target;

        /** The shuffle's number of partitions if it places keys by hash, else zero. */
        public final int hashPartitions;

        private Edge(boolean shuffled, int target, int hashPartitions) {
            this.shuffled = shuffled;
            this.target = target;
            this.hashPartitions = hashPartitions;
        }

        public static Edge toStep(int index) {
            return new Edge(false, index, 0);
        }

        static Edge toShuffle(Shuffle shuffle) {
            Partitioning partitioning = shuffle.partitioning;
            return new Edge(true, shuffle.stage, partitioning.placesByHash() ? partitioning.numPartitions() : 0);
        }
    }
}
