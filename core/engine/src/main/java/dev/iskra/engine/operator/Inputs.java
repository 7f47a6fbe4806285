package dev.iskra.engine.operator;

import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.shuffle.KeyedInput;
import org.jspecify.annotations.Nullable;

/** An operator's inputs, by position. Each is a parent in the same stage or a shuffle. */
public interface Inputs {
    /** The partition that the operator computes. Below a union or the like, it is not the task's. */
    int partition();

    /** Opens a partition of a parent in the same stage. */
    Cursor records(int input, int partition) throws Exception;

    default Cursor records(int input) throws Exception {
        return records(input, partition());
    }

    /**
     * Opens a partition of the RDD with this id. Null if that is not computed in the same stage.
     *
     * @param given what {@link #given} then says to that RDD, and to those whose partitions it shares
     */
    @Nullable
    Cursor recordsOfRdd(int rdd, int partition, @Nullable Object given) throws Exception;

    /** The object by which a user's RDD has asked for this partition. Null if it goes by its index alone. */
    @Nullable
    Object given();

    /** Opens either kind. */
    KeyedInput pairs(int input) throws Exception;

    /** Opens a shuffle as pages of alternating keys and values. */
    PageSource pages(int input) throws Exception;

    /** The encoded size of a shuffled input, or -1 for a parent in the same stage. */
    long shuffledBytes(int input) throws Exception;

    /** Opens a parent over an excerpt of its source, if every step between the two allows it. */
    @Nullable
    Excerpt excerpt(int input) throws Exception;

    /** The source whose partition of the same index is all that a parent is computed from, if there is one. */
    @Nullable
    Source source(int input);
}
