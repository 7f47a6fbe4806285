package dev.iskra.driver;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.action.OutputStep;
import dev.iskra.engine.action.SaveText;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.OutputFolder;
import dev.iskra.engine.lineage.Node;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;

/** Saves an RDD so that its folder appears whole or not at all. */
public final class Saves {
    private static final long ABORT_WAIT_MILLIS = 5_000;

    private final JobRunner runner;
    private final FileStores files;
    private final Set<OutputFolder> unfinished = ConcurrentHashMap.newKeySet();

    Saves(JobRunner runner, FileStores files) {
        this.runner = runner;
        this.files = files;
    }

    public void saveAsTextFile(Node node, String path) {
        int partitions = node.partitionCount();
        OutputFolder folder =
                new OutputFolder(files.qualify(path, System.getProperty("user.dir")), Driver.uniqueSuffix());
        runner.run(OutputStep.prepare(folder), "prepare output");
        unfinished.add(folder);
        try {
            List<List<@Nullable Object>> results = runner.run(node, new SaveText(folder), 0, partitions);
            long[] attempts = new long[partitions];
            for (int i = 0; i < partitions; i++) {
                attempts[i] = (Long) requireNonNull(results.get(i).get(0));
            }
            // Whoever takes the folder out of the set ends the save, so an abort never deletes under a commit.
            if (!unfinished.remove(folder)) {
                throw new SparkException("The save to " + path + " was cancelled: the application stopped.");
            }
            commit(folder, attempts);
        } catch (Exception e) {
            if (unfinished.remove(folder)) {
                abort(folder, e);
            }
            throw Unchecked.rethrow(e);
        }
    }

    /** For an application that stops in mid-save. Its jobs may hold every slot, so they are cancelled first. */
    void abortUnfinished() {
        for (OutputFolder folder : List.copyOf(unfinished)) {
            if (unfinished.remove(folder)) {
                Thread aborting = new Thread(() -> {
                    runner.cancelAll("the application stopped");
                    runner.run(OutputStep.abort(folder), "abort output");
                });
                aborting.setDaemon(true);
                aborting.start();
                try {
                    aborting.join(ABORT_WAIT_MILLIS);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }
        }
    }

    private void commit(OutputFolder folder, long[] attempts) {
        try {
            runner.run(OutputStep.commit(folder, attempts), "commit output");
        } catch (Exception e) {
            // An interrupted wait leaves the commit running, and an abort beside it could publish half an output.
            if (!(e instanceof InterruptedException)) {
                abort(folder, e);
            }
            throw Unchecked.rethrow(e);
        }
    }

    private void abort(OutputFolder folder, Exception cause) {
        try {
            runner.run(OutputStep.abort(folder), "abort output");
        } catch (Exception e) {
            cause.addSuppressed(e);
        }
    }
}
