package org.apache.spark.storage;

import scala.Option;

/** Names a block. The only ones that Iskra tells of are cached partitions. */
public abstract class BlockId {
    public abstract String name();

    public Option<RDDBlockId> asRDDId() {
        return this instanceof RDDBlockId partition ? Option.apply(partition) : Option.empty();
    }

    public boolean isRDD() {
        return this instanceof RDDBlockId;
    }

    public boolean isShuffle() {
        return false;
    }

    public boolean isBroadcast() {
        return false;
    }

    @Override
    public String toString() {
        return name();
    }
}
