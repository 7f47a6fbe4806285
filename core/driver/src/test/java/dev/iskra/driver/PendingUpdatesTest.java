package dev.iskra.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.engine.lineage.Planner;
import dev.iskra.protocol.Payload;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.StagePlan;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PendingUpdatesTest {
    private static final Payload OF_SHUFFLE = new Payload.Inline(List.of(new byte[] {1}));
    private static final Payload OF_RESULT = new Payload.Inline(List.of(new byte[] {2}));

    private final PendingUpdates updates = new PendingUpdates();

    @Test
    void anAbandonedJobLeavesOnlyWhatALaterOneWillNotComputeAgain() {
        Planner.Plan abandoned = plan(0, 1);
        updates.expect(abandoned);
        updates.add(new Reply.TaskUpdates(1, 0, OF_RESULT));
        updates.forget(1);
        updates.add(new Reply.TaskUpdates(1, 1, OF_RESULT));
        updates.add(new Reply.TaskUpdates(0, 0, OF_SHUFFLE));
        Planner.Plan later = plan(0, 2);
        updates.expect(later);

        assertThat(updates.take(later)).containsExactly(OF_SHUFFLE);
        assertThat(updates.take(abandoned)).isEmpty();
    }

    @Test
    void aSharedStageGoesOnCountingAfterOneOfItsJobsEnds() {
        Planner.Plan cancelled = plan(0, 1);
        Planner.Plan other = plan(0, 2);
        List.of(cancelled, other).forEach(updates::expect);
        updates.take(cancelled);
        updates.add(new Reply.TaskUpdates(2, 0, OF_RESULT));
        updates.add(new Reply.TaskUpdates(0, 0, OF_SHUFFLE));

        assertThat(updates.take(other)).containsExactly(OF_SHUFFLE, OF_RESULT);
    }

    private static Planner.Plan plan(int shuffle, int result) {
        return new Planner.Plan(List.of(), List.of(stage(shuffle)), stage(result), new Object());
    }

    private static StagePlan stage(int id) {
        return new StagePlan(
                id, "stage", 2, new int[0], new int[0], Map.of(), new Payload.Inline(List.of()), List.of());
    }
}
