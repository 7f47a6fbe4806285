package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import java.util.Properties;

/** A stage's inputs are complete. */
public record SparkListenerStageSubmitted(StageInfo stageInfo, Properties properties)
        implements SparkListenerEvent, CaseClass {}
