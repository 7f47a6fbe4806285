package org.apache.spark;

import dev.iskra.engine.CaseClass;
import org.apache.spark.storage.BlockManagerId;
import org.jspecify.annotations.Nullable;

/** A block server was away. Iskra gives only the reducer and the message. */
public record FetchFailed(
        @Nullable BlockManagerId bmAddress, int shuffleId, long mapId, int mapIndex, int reduceId, String message)
        implements TaskFailedReason, CaseClass {
    @Override
    public String toErrorString() {
        return "FetchFailed (" + message + ")";
    }

    @Override
    public boolean countTowardsTaskFailures() {
        return false;
    }
}
