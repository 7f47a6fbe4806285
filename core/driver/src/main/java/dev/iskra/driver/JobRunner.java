package dev.iskra.driver;

import dev.iskra.driver.events.EventBus;
import dev.iskra.engine.Unchecked;
import dev.iskra.engine.action.Errand;
import dev.iskra.engine.action.SampleKeys;
import dev.iskra.engine.blocks.BlocksUnavailableException;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.lineage.Planner;
import dev.iskra.engine.lineage.Shuffle;
import dev.iskra.engine.operator.Action;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.Payload;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.StagePlan;
import java.io.IOException;
import java.io.ObjectStreamException;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;

/** Plans a job, submits it and gathers its results, on the calling thread. Any number of threads may call it. */
final class JobRunner {
    private static final int MAX_RUNS_FOR_A_LOST_RESULT = 3;

    final Checkpoints checkpoints;
    final Cancellations cancellations;
    final HadoopSetup hadoop;

    private final Backend backend;
    private final Mailbox mailbox;
    private final EventBus events;
    private final Holdings holdings;
    private final LocalProperties properties;
    private final Planner planner;
    private final AtomicInteger nextJob = new AtomicInteger();
    private final AtomicInteger lastErrand = new AtomicInteger();

    record Ended(int id, String callSite, List<List<@Nullable Object>> results) {}

    JobRunner(
            Backend backend,
            Mailbox mailbox,
            Holdings holdings,
            LocalProperties properties,
            Lineage lineage,
            EventBus events) {
        this.events = events;
        this.properties = properties;
        this.backend = backend;
        this.mailbox = mailbox;
        this.holdings = holdings;
        cancellations = new Cancellations(backend::send);
        planner = new Planner(backend.runtime().codecs(), holdings);
        hadoop = new HadoopSetup(backend.runtime());
        checkpoints = new Checkpoints(this, holdings, lineage, hadoop);
    }

    /** Returns what the action gave for each partition from {@code from} up to {@code to}. */
    List<List<@Nullable Object>> run(Node node, Action action, int from, int to) {
        return run(node, action, from, to, action instanceof SampleKeys);
    }

    /** A rehearsal only looks ahead at records that an action will compute again, and adds nothing to accumulators. */
    List<List<@Nullable Object>> run(Node node, Action action, int from, int to, boolean rehearsal) {
        checkpoints.writeDue(node);
        return submit(node, action, from, to, rehearsal).results();
    }

    /** Runs every partition, and also tells which job did. */
    Ended runWhole(Node node, Action action) {
        checkpoints.writeDue(node);
        return submit(node, action, 0, node.partitionCount(), false);
    }

    /** Writes one checkpoint, ahead of the job that needs it. */
    List<List<@Nullable Object>> runAhead(Node node, Action action) {
        return submit(node, action, 0, node.partitionCount(), false).results();
    }

    private Ended submit(Node node, Action action, int from, int to, boolean rehearsal) {
        mailbox.requireOpen();
        try {
            Planner.Plan plan = plan(node, action);
            Command.SubmitJob submit = new Command.SubmitJob(
                    nextJob.getAndIncrement(), plan.resultStage(), from, to, announced(properties.all()), rehearsal);
            return new Ended(submit.job(), plan.resultStage().name(), run(submit, plan, List.of(), 0));
        } catch (IOException | ClassNotFoundException | SparkException e) {
            throw Unchecked.rethrow(e);
        }
    }

    /** Throws what the errand threw, as if the driver had done the work itself. */
    List<@Nullable Object> run(Errand errand, String name, Command... ahead) {
        mailbox.requireOpen();
        try {
            Planner.Plan plan = planner.plan(errand, name);
            return run(
                            new Command.SubmitJob(
                                    lastErrand.decrementAndGet(), plan.resultStage(), 0, 1, announced(Map.of()), false),
                            plan,
                            List.of(ahead),
                            0)
                    .get(0);
        } catch (SparkException e) {
            throw Unchecked.rethrow(e.getCause() != null ? e.getCause() : e);
        } catch (IOException | ClassNotFoundException e) {
            throw Unchecked.rethrow(e);
        }
    }

    /** The errand's stage, for the scheduler to run by itself. Keep the plan reachable until then. */
    Planner.Plan plan(Errand errand, String name) throws IOException {
        return planner.plan(errand, name);
    }

    private Map<String, String> announced(Map<String, String> ofThread) {
        return backend.runtime().added().announceIn(ofThread);
    }

    private Planner.Plan plan(Node node, Action action) throws IOException, SparkException {
        String callSite = properties.get(LocalProperties.CALL_SITE);
        try {
            return planner.plan(node, action, callSite != null ? callSite : Background.callSite());
        } catch (ObjectStreamException e) {
            throw new SparkException("Task not serializable: " + e, e);
        }
    }

    private List<List<@Nullable Object>> run(
            Command.SubmitJob submit, Planner.Plan plan, List<Command> ahead, int earlierRuns)
            throws IOException, ClassNotFoundException, SparkException {
        int job = submit.job();
        int from = submit.from();
        int to = submit.to();
        BlockingQueue<Reply> replies = mailbox.subscribe(job);
        List<List<@Nullable Object>> results = new ArrayList<>(Collections.nCopies(to - from, List.of()));
        List<Integer> lost = new ArrayList<>();
        boolean ended = false;
        boolean leftBlocks = false;
        try (ResultMeter meter = new ResultMeter(backend.runtime(), backend.memory())) {
            holdings.collectIfDue();
            if (earlierRuns == 0) {
                mailbox.updates.expect(plan);
            }
            events.beforeJob(job, properties.all());
            cancellations.start(submit, commands(ahead, submit, plan));
            Background.submitted(job);
            Reply reply = replies.take();
            for (; reply instanceof Reply.TaskResult result; reply = replies.take()) {
                leftBlocks |= result.result() instanceof Payload.Stored;
                try {
                    List<@Nullable Object> records = meter.read(result.result());
                    results.set(result.partition() - from, records);
                    Background.received(records);
                } catch (BlocksUnavailableException e) {
                    if (earlierRuns == MAX_RUNS_FOR_A_LOST_RESULT) {
                        throw e;
                    }
                    lost.add(result.partition());
                }
            }
            ended = true;
            if (reply instanceof Reply.Closed closed) {
                throw new SparkException("Job " + job + " did not finish. " + closed.reason());
            }

            Failure failure = ((Reply.JobEnded) reply).failure();
            if (failure != null) {
                leftBlocks = true;
                SparkException failed = new SparkException(failure.message(), causeOf(failure));
                try {
                    // The tasks that succeeded count, and a later job may not run them again.
                    mailbox.updates.merge(plan, backend.runtime());
                } catch (IOException | ClassNotFoundException | RuntimeException e) {
                    failed.addSuppressed(e);
                }
                throw failed;
            }
            int[] storedUpdates = mailbox.updates.merge(plan, backend.runtime());
            if (storedUpdates.length > 0) {
                backend.send(List.of(new Command.Release(storedUpdates, new int[0])));
            }
            // With no task to run, the job has written none of its shuffles.
            for (Shuffle shuffle : from < to ? plan.shuffles() : List.<Shuffle>of()) {
                shuffle.markWritten();
            }
            for (int partition : lost) {
                // Its block server has gone. As a rehearsal, the task adds nothing to accumulators a second time.
                Planner.Plan again = planner.again(plan);
                Command.SubmitJob rerun = new Command.SubmitJob(
                        lastErrand.decrementAndGet(),
                        again.resultStage(),
                        partition,
                        partition + 1,
                        submit.properties(),
                        true);
                results.set(
                        partition - from,
                        run(rerun, again, List.of(), earlierRuns + 1).get(0));
            }
            return results;
        } catch (InterruptedException e) {
            throw Unchecked.rethrow(e);
        } finally {
            mailbox.unsubscribe(job);
            mailbox.updates.forget(plan.resultStage().id());
            cancellations.ended(job);
            events.afterJob(job);
            if (!ended || leftBlocks) {
                tidyUp(job, plan.resultStage().id());
            }
            Reference.reachabilityFence(plan);
        }
    }

    private static List<Command> commands(List<Command> ahead, Command.SubmitJob submit, Planner.Plan plan) {
        List<Command> commands = new ArrayList<>(ahead);
        for (StagePlan stage : plan.shuffleStages()) {
            commands.add(new Command.DefineStage(stage));
        }
        commands.add(submit);
        return commands;
    }

    private @Nullable Throwable causeOf(Failure failure) {
        if (failure.exception() == null) {
            return null;
        }
        try {
            return (Throwable) backend.runtime().read(failure.exception()).get(0);
        } catch (IOException | ClassNotFoundException e) {
            return null; // The failure's message has the exception's text.
        }
    }

    /** Stops the job, if it still runs, and frees the blocks of its results. */
    private void tidyUp(int job, int resultStage) {
        if (mailbox.isOpen()) {
            backend.send(List.of(
                    new Command.CancelJob(job, "the thread that waited for it gave up"),
                    new Command.Release(new int[] {resultStage}, new int[0])));
        }
    }
}
