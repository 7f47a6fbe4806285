package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import org.apache.spark.resource.ResourceProfile;

/** Iskra never posts it. */
public record SparkListenerResourceProfileAdded(ResourceProfile resourceProfile)
        implements SparkListenerEvent, CaseClass {}
