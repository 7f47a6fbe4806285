package dev.iskra.driver;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.action.Errand;
import dev.iskra.engine.action.SampleKeys;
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
    final Checkpoints checkpoints;
    final HadoopSetup hadoop;

    private final Backend backend;
    private final Mailbox mailbox;
    private final Holdings holdings;
    private final LocalProperties properties;
    private final Planner planner;
    private final AtomicInteger nextJob = new AtomicInteger();
    private final AtomicInteger lastErrand = new AtomicInteger();

    JobRunner(Backend backend, Mailbox mailbox, Holdings holdings, LocalProperties properties, Lineage lineage) {
        this.properties = properties;
        this.backend = backend;
        this.mailbox = mailbox;
        this.holdings = holdings;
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
        return submit(node, action, from, to, rehearsal);
    }

    /** Writes one checkpoint, ahead of the job that needs it. */
    List<List<@Nullable Object>> runAhead(Node node, Action action) {
        return submit(node, action, 0, node.partitionCount(), false);
    }

    private List<List<@Nullable Object>> submit(Node node, Action action, int from, int to, boolean rehearsal) {
        mailbox.requireOpen();
        try {
            Planner.Plan plan = plan(node, action);
            return run(
                    new Command.SubmitJob(
                            nextJob.getAndIncrement(),
                            plan.resultStage(),
                            from,
                            to,
                            announced(properties.all()),
                            rehearsal),
                    plan);
        } catch (IOException | ClassNotFoundException | SparkException e) {
            throw Unchecked.rethrow(e);
        }
    }

    /** Throws what the errand threw, as if the driver had done the work itself. */
    List<@Nullable Object> run(Errand errand, String name) {
        mailbox.requireOpen();
        try {
            Planner.Plan plan = planner.plan(errand, name);
            return run(
                            new Command.SubmitJob(
                                    lastErrand.decrementAndGet(), plan.resultStage(), 0, 1, announced(Map.of()), false),
                            plan)
                    .get(0);
        } catch (SparkException e) {
            throw Unchecked.rethrow(e.getCause() != null ? e.getCause() : e);
        } catch (IOException | ClassNotFoundException e) {
            throw Unchecked.rethrow(e);
        }
    }

    /** Spares errands, which end by themselves and may be commits. */
    void cancelAll(String reason) {
        List<Command> commands = new ArrayList<>();
        for (int job : mailbox.jobs()) {
            if (job >= 0) {
                commands.add(new Command.CancelJob(job, reason));
            }
        }
        backend.send(commands);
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

    private List<List<@Nullable Object>> run(Command.SubmitJob submit, Planner.Plan plan)
            throws IOException, ClassNotFoundException, SparkException {
        int job = submit.job();
        int from = submit.from();
        int to = submit.to();
        BlockingQueue<Reply> replies = mailbox.subscribe(job);
        List<List<@Nullable Object>> results = new ArrayList<>(Collections.nCopies(to - from, List.of()));
        boolean ended = false;
        boolean leftBlocks = false;
        try (ResultMeter meter = new ResultMeter(backend.runtime(), backend.memory())) {
            backend.send(commands(submit, plan));
            Background.submitted(job);
            Reply reply = replies.take();
            for (; reply instanceof Reply.TaskResult result; reply = replies.take()) {
                leftBlocks |= result.result() instanceof Payload.Stored;
                List<@Nullable Object> records = meter.read(result.result());
                results.set(result.partition() - from, records);
                Background.received(records);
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
            leftBlocks |= mailbox.updates.merge(plan, backend.runtime());
            // With no task to run, the job has written none of its shuffles.
            for (Shuffle shuffle : from < to ? plan.shuffles() : List.<Shuffle>of()) {
                shuffle.markWritten();
            }
            return results;
        } catch (InterruptedException e) {
            throw Unchecked.rethrow(e);
        } finally {
            mailbox.unsubscribe(job);
            if (!ended || leftBlocks) {
                tidyUp(job, plan.resultStage().id());
            }
            Reference.reachabilityFence(plan);
        }
    }

    private List<Command> commands(Command.SubmitJob submit, Planner.Plan plan) {
        List<Command> commands = new ArrayList<>();
        Command release = holdings.takeRelease();
        if (release != null) {
            commands.add(release);
        }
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
