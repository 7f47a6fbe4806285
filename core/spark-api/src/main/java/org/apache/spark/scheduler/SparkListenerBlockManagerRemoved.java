package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import org.apache.spark.storage.BlockManagerId;

/** An executor's cache has gone with it. */
public record SparkListenerBlockManagerRemoved(long time, BlockManagerId blockManagerId)
        implements SparkListenerEvent, CaseClass {}
