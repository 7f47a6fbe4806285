package dev.iskra.engine.lineage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.action.Count;
import dev.iskra.engine.keys.Partitioning;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.StagePlan;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PlannerTest {
    @Test
    void aShuffleOfOverAMillionPartitionsIsRefusedBeforeTheSchedulerHearsOfIt() throws IOException {
        assertThat(planShuffleOf(1_000_000).shuffleStages())
                .extracting(StagePlan::partitionCount)
                .containsExactly(1_000_000);
        assertThatThrownBy(() -> planShuffleOf(Integer.MAX_VALUE))
                .isInstanceOf(IskraException.class)
                .hasMessageContaining("has 2147483647 partitions, and a shuffle takes at most 1000000");
    }

    private static Planner.Plan planShuffleOf(int partitions) throws IOException {
        Lineage lineage = new Lineage();
        Node source = lineage.source(() -> new Plans.Indexes(partitions));
        return Plans.plan(lineage.groupByKey(lineage.asKeys(source), new Single(1)), new Count());
    }

    private record Single(int numPartitions) implements Partitioning {
        @Override
        public int getPartition(Object key) {
            return 0;
        }
    }
}
