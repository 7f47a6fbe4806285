package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import org.apache.spark.storage.BlockUpdatedInfo;

/** A partition has entered or left the cache, or moved to disk. */
public record SparkListenerBlockUpdated(BlockUpdatedInfo blockUpdatedInfo) implements SparkListenerEvent, CaseClass {}
