package dev.iskra.scheduling;

import dev.iskra.protocol.Reply;
import java.util.List;

/** Tells drivers why their jobs wait. */
final class Waits {
    private static final int TICKS_UNTIL_TOLD = 3;
    private static final int TICKS_UNTIL_TOLD_AGAIN = 60;

    private final Outbox outbox;
    private final Cluster cluster;
    private final BlockServers servers;

    Waits(Outbox outbox, Cluster cluster, BlockServers servers) {
        this.outbox = outbox;
        this.cluster = cluster;
        this.servers = servers;
    }

    /** {@code launchedSince} is the last attempt's id at the tick before. */
    void tick(Application application, long launchedSince) {
        for (Job job : application.jobs.values()) {
            List<Stage> stages = job.unfinishedStages();
            boolean idle =
                    stages.stream().allMatch(stage -> stage.attempts.isEmpty() && stage.lastAttempt <= launchedSince);
            job.idleTicks = idle ? job.idleTicks + 1 : 0;
            if (job.idleTicks % TICKS_UNTIL_TOLD_AGAIN == TICKS_UNTIL_TOLD) {
                outbox.reply(application.id(), new Reply.Waiting(job.id, reason(application, stages)));
            }
        }
    }

    private String reason(Application application, List<Stage> stages) {
        if (cluster.executors().stream().allMatch(executor -> executor.draining)) {
            return cluster.executors().isEmpty()
                    ? "the platform has no executor"
                    : "all of the platform's executors are draining";
        }
        if (servers.writable().isEmpty()) {
            return "the platform has no block server that takes output";
        }
        if (application.isAtItsCap()) {
            return "the application's other jobs take all " + application.runningTasks
                    + " cores that spark.cores.max allows it";
        }
        if (stages.stream()
                .anyMatch(stage -> stage.pending.restricted.stream()
                        .anyMatch(task -> stage.setbacksOf(task).suspect()))) {
            return "one of its tasks may have brought an executor down, and runs again when one is empty";
        }
        int all = cluster.executors().stream()
                .mapToInt(executor -> Math.min(executor.slots, executor.load()))
                .sum();
        if (all < cluster.slots()) {
            return "the free slots are on executors that are draining, or where its tasks have failed, or that lack its cached input";
        }
        return "all " + all + " slots are busy, " + Math.min(all, application.runningTasks)
                + " of them with this application's other jobs; its queue is '"
                + application.spec.policy().queue() + "'";
    }
}
