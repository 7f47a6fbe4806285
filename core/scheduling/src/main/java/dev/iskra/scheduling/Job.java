package dev.iskra.scheduling;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One running action. */
final class Job {
    final int id;
    final Stage resultStage;
    final Map<String, String> properties;
    final boolean rehearsal;

    /** For how long none of its tasks has run. */
    int idleTicks;

    Job(int id, Stage resultStage, Map<String, String> properties, boolean rehearsal) {
        this.id = id;
        this.resultStage = resultStage;
        this.properties = properties;
        this.rehearsal = rehearsal;
    }

    Job(Snapshot.OfJob saved, Stage resultStage) {
        this(saved.id(), resultStage, saved.properties(), saved.rehearsal());

        idleTicks = saved.idleTicks();
    }

    Snapshot.OfJob snapshot() {
        return new Snapshot.OfJob(id, resultStage.plan.id(), properties, rehearsal, idleTicks);
    }

    boolean isInternal() {
        return id < 0;
    }

    /** The stages that must yet run for this job. A finished stage hides its ancestors. */
    List<Stage> unfinishedStages() {
        return stages(false);
    }

    boolean reachesAny(Set<Integer> stageIds) {
        return stages(true).stream().anyMatch(stage -> stageIds.contains(stage.plan.id()));
    }

    private List<Stage> stages(boolean finishedToo) {
        List<Stage> found = new ArrayList<>(List.of(resultStage));
        Set<Stage> seen = new HashSet<>(found);
        for (int next = 0; next < found.size(); next++) {
            for (Stage parent : found.get(next).parents()) {
                if ((finishedToo || !parent.isFinished()) && seen.add(parent)) {
                    found.add(parent);
                }
            }
        }
        return found;
    }
}
