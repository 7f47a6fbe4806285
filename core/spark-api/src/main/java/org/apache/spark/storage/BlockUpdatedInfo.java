package org.apache.spark.storage;

import dev.iskra.engine.CaseClass;

/** What an executor now holds of a block. With a level that is not valid, it has dropped it. */
public record BlockUpdatedInfo(
        BlockManagerId blockManagerId, BlockId blockId, StorageLevel storageLevel, long memSize, long diskSize)
        implements CaseClass {}
