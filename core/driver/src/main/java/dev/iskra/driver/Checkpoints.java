package dev.iskra.driver;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.action.CountCheckpoint;
import dev.iskra.engine.action.WriteBlob;
import dev.iskra.engine.action.WriteCheckpoint;
import dev.iskra.engine.lineage.Checkpoint;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.source.BlobSource;
import dev.iskra.engine.source.CheckpointSource;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;

/**
 * Stores the RDDs that were marked, and cuts their lineage. That happens ahead of the first job that needs one, so the
 * job sees the records that were stored, and they are computed once.
 */
public final class Checkpoints {
    private final JobRunner runner;
    private final Holdings holdings;
    private final Lineage lineage;
    private final HadoopSetup hadoop;

    /** While it is zero, no job pays for a walk of its lineage. */
    private final AtomicInteger unwritten = new AtomicInteger();

    private volatile @Nullable String folder;

    Checkpoints(JobRunner runner, Holdings holdings, Lineage lineage, HadoopSetup hadoop) {
        this.runner = runner;
        this.holdings = holdings;
        this.lineage = lineage;
        this.hadoop = hadoop;
    }

    /** Applications may share a parent folder, so each takes its own inside it. */
    public void setFolder(@Nullable String parent) {
        folder = parent == null
                ? null
                : hadoop.files().qualify(parent, System.getProperty("user.dir")) + "/" + UUID.randomUUID();
    }

    public @Nullable String folder() {
        return asUri(folder);
    }

    public void mark(Node node) {
        String parent = folder;
        if (parent == null) {
            throw Unchecked.rethrow(new SparkException(
                    "Checkpoint directory has not been set in the SparkContext. Call setCheckpointDir first."));
        }
        mark(node, new Checkpoint(parent + "/rdd-" + node.id()));
    }

    /** Needs no folder: the records go to the platform's durable store, until nothing can reach the RDD. */
    public void markLocal(Node node) {
        mark(node, new Checkpoint(null));
    }

    public boolean isWritten(Node node) {
        Checkpoint checkpoint = node.checkpoint();
        return checkpoint != null && checkpoint.isWritten();
    }

    /** Null until it is written, and for a local checkpoint. */
    public @Nullable String folderOf(Node node) {
        return isWritten(node) ? asUri(requireNonNull(node.checkpoint()).folder()) : null;
    }

    /** The RDD in a checkpoint's folder. */
    public Node read(String path) {
        String qualified = hadoop.files().qualify(path, System.getProperty("user.dir"));
        return lineage.source(() -> new CheckpointSource(qualified, hadoop.snapshot(), (Integer)
                requireNonNull(runner.run(new CountCheckpoint(qualified, hadoop.snapshot()), "list checkpoint")
                        .get(0))));
    }

    void writeDue(Node root) {
        for (Node node : unwritten.get() == 0 ? List.<Node>of() : Checkpoint.dueFor(root)) {
            Checkpoint checkpoint = requireNonNull(node.checkpoint());
            synchronized (checkpoint) {
                if (!checkpoint.isWritten()) {
                    String target = checkpoint.folder();
                    node.readFrom(target == null ? writeBlob(node) : writeFiles(node, target));
                    checkpoint.markWritten();
                    unwritten.decrementAndGet();
                }
            }
        }
    }

    private synchronized void mark(Node node, Checkpoint checkpoint) {
        if (node.checkpoint() == null) {
            unwritten.incrementAndGet();
            node.setCheckpoint(checkpoint);
        }
    }

    private Source writeFiles(Node node, String target) {
        runner.runAhead(node, new WriteCheckpoint(target, hadoop.snapshot()));
        return new CheckpointSource(target, hadoop.snapshot(), node.partitionCount());
    }

    private Source writeBlob(Node node) {
        int blob = holdings.newBlob();
        long[] attempts = new long[node.partitionCount()];
        Source source = new BlobSource(blob, attempts);
        holdings.trackGroup(source, blob);
        List<List<@Nullable Object>> results = runner.runAhead(node, new WriteBlob(blob));
        Arrays.setAll(attempts, partition ->
                (Long) requireNonNull(results.get(partition).get(0)));
        return source;
    }

    private static @Nullable String asUri(@Nullable String qualified) {
        return qualified != null && qualified.startsWith("/") ? "file:" + qualified : qualified;
    }
}
