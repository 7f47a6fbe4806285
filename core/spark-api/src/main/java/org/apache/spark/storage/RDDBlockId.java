package org.apache.spark.storage;

import dev.iskra.engine.CaseClass;
import org.jspecify.annotations.Nullable;

/** A cached partition. */
public class RDDBlockId extends BlockId implements CaseClass {
    private static final long serialVersionUID = 1;

    private final int rddId;
    private final int splitIndex;

    public RDDBlockId(int rddId, int splitIndex) {
        this.rddId = rddId;
        this.splitIndex = splitIndex;
    }

    public int rddId() {
        return rddId;
    }

    public int splitIndex() {
        return splitIndex;
    }

    @Override
    public String name() {
        return "rdd_" + rddId + "_" + splitIndex;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RDDBlockId block && rddId == block.rddId && splitIndex == block.splitIndex;
    }

    @Override
    public int hashCode() {
        return 31 * rddId + splitIndex;
    }
}
