package dev.iskra.catalogservice.diagnosis;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.iskra.catalogservice.history.StageRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that has cost a stage time, and what to do about it.
 *
 * @param partitions those at fault, the worst first
 * @param rddId the RDD to cache
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Finding(
        Kind kind,
        int stageId,
        int attemptId,
        String title,
        String advice,
        List<Partition> partitions,
        @Nullable Integer rddId) {
    public enum Kind {
        WAIT,
        SKEW,
        STRAGGLER,
        SPILL,
        GC,
        RETRIES,
        RECOMPUTED
    }

    public record Partition(long index, String executorId, long records, long bytes, long millis) {}

    static Finding of(Kind kind, StageRecord stage, String title, String advice) {
        return new Finding(kind, stage.plan.stage(), stage.plan.attempt(), title, advice, List.of(), null);
    }

    Finding naming(List<Partition> named) {
        return new Finding(kind, stageId, attemptId, title, advice, named, rddId);
    }

    Finding about(int rdd) {
        return new Finding(kind, stageId, attemptId, title, advice, partitions, rdd);
    }
}
