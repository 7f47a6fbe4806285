package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import dev.iskra.engine.ScalaForms;
import java.util.Properties;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** A job has been submitted. Its stages are those that must run. */
public record SparkListenerJobStart(int jobId, long time, Seq<StageInfo> stageInfos, Properties properties)
        implements SparkListenerEvent, CaseClass {
    public Seq<Object> stageIds() {
        return ScalaForms.seqOf(CollectionConverters.asJava(stageInfos).stream()
                .<Object>map(StageInfo::stageId)
                .toList());
    }
}
