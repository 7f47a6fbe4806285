package org.apache.spark.storage;

import dev.iskra.engine.ScalaForms;
import dev.iskra.protocol.events.CachedBlock;
import dev.iskra.protocol.events.RddOutline;
import java.util.List;
import scala.collection.immutable.Seq;

/** An RDD, and what is cached of it. */
public class RDDInfo implements scala.math.Ordered<RDDInfo> {
    private final RddOutline rdd;
    private final List<CachedBlock> blocks;

    public RDDInfo(RddOutline rdd, List<CachedBlock> blocks) {
        this.rdd = rdd;
        this.blocks = blocks;
    }

    public int id() {
        return rdd.id();
    }

    public String name() {
        return rdd.name();
    }

    public String callSite() {
        return rdd.callSite();
    }

    public int numPartitions() {
        return rdd.partitions();
    }

    public Seq<Object> parentIds() {
        return ScalaForms.seqOf(rdd.parents());
    }

    public boolean isBarrier() {
        return false;
    }

    public int numCachedPartitions() {
        return (int) blocks.stream().map(CachedBlock::partition).distinct().count();
    }

    public long memSize() {
        return blocks.stream().mapToLong(CachedBlock::memoryBytes).sum();
    }

    public long diskSize() {
        return blocks.stream().mapToLong(CachedBlock::diskBytes).sum();
    }

    public boolean isCached() {
        return !blocks.isEmpty();
    }

    public StorageLevel storageLevel() {
        RddOutline.Storage level = rdd.storage();
        return level == null
                ? StorageLevel.NONE()
                : StorageLevel.apply(
                        level.useDisk(),
                        level.useMemory(),
                        level.useOffHeap(),
                        level.deserialized(),
                        level.replication());
    }

    @Override
    public int compare(RDDInfo other) {
        return Integer.compare(id(), other.id());
    }

    @Override
    public String toString() {
        return "RDD \"" + name() + "\" (" + id() + "), " + storageLevel() + ": " + numCachedPartitions() + " of "
                + numPartitions() + " partitions cached";
    }
}
