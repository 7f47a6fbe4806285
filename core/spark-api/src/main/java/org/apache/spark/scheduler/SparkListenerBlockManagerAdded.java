package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import org.apache.spark.storage.BlockManagerId;
import scala.Option;

/** An executor's cache has come with it. */
public record SparkListenerBlockManagerAdded(
        long time,
        BlockManagerId blockManagerId,
        long maxMem,
        Option<Object> maxOnHeapMem,
        Option<Object> maxOffHeapMem)
        implements SparkListenerEvent, CaseClass {}
