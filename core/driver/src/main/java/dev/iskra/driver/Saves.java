package dev.iskra.driver;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.action.OutputStep;
import dev.iskra.engine.action.Save;
import dev.iskra.engine.action.SaveText;
import dev.iskra.engine.datasets.DatasetAddress;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.files.OutputFolder;
import dev.iskra.engine.hadoop.AsTextLine;
import dev.iskra.engine.hadoop.CheckOutput;
import dev.iskra.engine.hadoop.ObjectFiles;
import dev.iskra.engine.hadoop.OutputCodec;
import dev.iskra.engine.hadoop.SaveHadoop;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.lineage.Planner;
import dev.iskra.engine.operator.NarrowStep;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.batches.BatchSpec;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;

/** Saves an RDD so that its folder appears whole or not at all. */
public final class Saves {
    private static final long ABORT_WAIT_MILLIS = 5_000;
    private static final String OLD_FORMAT = "mapred.output.format.class";

    private final JobRunner runner;
    private final ApplicationRuntime runtime;
    private final HadoopSetup hadoop;
    private final Lineage lineage;
    private final Datasets datasets;
    private final boolean local;
    private final AtomicInteger numbers = new AtomicInteger();
    private final Set<Save> unfinished = ConcurrentHashMap.newKeySet();

    Saves(
            JobRunner runner,
            ApplicationRuntime runtime,
            HadoopSetup hadoop,
            Lineage lineage,
            Datasets datasets,
            boolean local) {
        this.datasets = datasets;
        this.local = local;
        this.runner = runner;
        this.runtime = runtime;
        this.hadoop = hadoop;
        this.lineage = lineage;
    }

    /** {@code codec} is null unless the call names one. */
    public void saveAsTextFile(Node node, String path, @Nullable Class<?> codec) {
        HadoopSettings settings = codec == null ? hadoop.snapshot() : compressed(hadoop.snapshot(), codec);
        if (!validates() || settings.get("mapred.output.committer.class") != null) {
            Node pairs = lineage.narrow(node, NarrowStep.Kind.MAP, new AsTextLine(), false);
            saveAsHadoop(pairs, false, settings.with(OLD_FORMAT, "org.apache.hadoop.mapred.TextOutputFormat"), path);
            return;
        }
        if (DatasetAddress.isOne(path)) {
            datasets.publish(path, folder -> asText(folder, settings), save -> run(node, save));
        } else {
            run(node, asText(qualify(path, settings), settings));
        }
    }

    public void saveAsObjectFile(Node node, String path) {
        HadoopSettings settings = typed(
                        hadoop.snapshot(), "org.apache.hadoop.io.NullWritable", "org.apache.hadoop.io.BytesWritable")
                .with(OLD_FORMAT, "org.apache.hadoop.mapred.SequenceFileOutputFormat");
        saveAsHadoop(lineage.step(node, new ObjectFiles.Pack(), false), false, settings, path);
    }

    public void saveAsHadoopFile(
            Node pairs,
            String path,
            Class<?> keys,
            Class<?> values,
            Class<?> format,
            boolean newApi,
            HadoopSettings settings) {
        saveAsHadoop(
                pairs,
                newApi,
                typed(settings, keys.getName(), values.getName())
                        .with(newApi ? "mapreduce.job.outputformat.class" : OLD_FORMAT, format.getName()),
                path);
    }

    public void saveAsHadoopDataset(Node pairs, boolean newApi, HadoopSettings settings) {
        saveAsHadoop(pairs, newApi, settings, settings.get(SaveHadoop.FOLDER));
    }

    public static HadoopSettings compressed(HadoopSettings settings, Class<?> codec) {
        return settings.with(OutputCodec.COMPRESS, "true")
                .with(OutputCodec.CODEC, codec.getName())
                .with(OutputCodec.COMPRESS + ".type", "BLOCK");
    }

    /** For an application that stops in mid-save. Its jobs may hold every slot, so they are cancelled first. */
    void abortUnfinished() {
        for (Save save : List.copyOf(unfinished)) {
            if (unfinished.remove(save)) {
                Thread aborting = new Thread(() -> {
                    runner.cancellations.all("the application stopped");
                    runner.run(OutputStep.abort(save), "abort output");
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

    private static HadoopSettings typed(HadoopSettings settings, String keys, String values) {
        return settings.with("mapreduce.job.output.key.class", keys).with("mapreduce.job.output.value.class", values);
    }

    private boolean validates() {
        return !runtime.settings()
                .get("spark.hadoop.validateOutputSpecs", "true")
                .strip()
                .equalsIgnoreCase("false");
    }

    private String qualify(String path, HadoopSettings settings) {
        String qualified = runtime.files().with(settings).qualify(path, HadoopSetup.workingFolder());
        if (System.getProperty(BatchSpec.ATTEMPT) != null
                && (qualified + "/").startsWith(HadoopSetup.workingFolder() + "/")) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "'" + path + "' lies in the batch's working folder, which is deleted when its driver ends.",
                    "Save to an absolute path or a URI.");
        }
        return qualified;
    }

    private void saveAsHadoop(Node pairs, boolean newApi, HadoopSettings settings, @Nullable String path) {
        if (path != null && DatasetAddress.isOne(path)) {
            datasets.publish(path, folder -> asHadoop(newApi, folder, settings), save -> run(pairs, save));
        } else {
            run(pairs, asHadoop(newApi, path == null || path.isEmpty() ? null : qualify(path, settings), settings));
        }
    }

    private static Save asText(String folder, HadoopSettings settings) {
        return new SaveText(
                new OutputFolder(folder, Driver.uniqueSuffix(), settings),
                settings.isOn(OutputCodec.COMPRESS, "mapred.output.compress") ? new OutputCodec(settings) : null);
    }

    private Save asHadoop(boolean newApi, @Nullable String folder, HadoopSettings settings) {
        CheckOutput check = new CheckOutput(newApi, settings, folder, validates());
        return check.parse(runner.run(check, "check output"), Driver.uniqueSuffix());
    }

    private void run(Node node, Save save) {
        int partitions = node.partitionCount();
        int number = numbers.incrementAndGet();
        Command withdrawal = new Command.LeaveCleanup(number, null);
        Planner.Plan cleanup = null;
        unfinished.add(save);
        try {
            // A platform outlives a driver that is killed, and then aborts the save for it.
            cleanup = local ? null : runner.plan(OutputStep.abort(save), "abort output");
            runner.run(
                    OutputStep.prepare(save),
                    "prepare output",
                    new Command.LeaveCleanup(number, cleanup == null ? null : cleanup.resultStage()));
            JobRunner.Ended job = runner.runWhole(node, save);
            long[] attempts = new long[partitions];
            for (int i = 0; i < partitions; i++) {
                attempts[i] = (Long) requireNonNull(job.results().get(i).get(0));
            }
            // Whoever takes the save out of the set ends it, so an abort never deletes under a commit.
            if (!unfinished.remove(save)) {
                throw new SparkException("The save to " + save.target() + " was cancelled: the application stopped.");
            }
            commit(save.writtenBy(job.id(), job.callSite()), attempts, withdrawal);
        } catch (Exception e) {
            if (unfinished.remove(save)) {
                abort(save, e, withdrawal);
            }
            throw Unchecked.rethrow(e);
        } finally {
            Reference.reachabilityFence(cleanup);
        }
    }

    private void commit(Save save, long[] attempts, Command withdrawal) {
        try {
            runner.run(OutputStep.commit(save, attempts), "commit output", withdrawal);
        } catch (Exception e) {
            // An interrupted wait leaves the commit running, and an abort beside it could publish half an output.
            if (!(e instanceof InterruptedException)) {
                abort(save, e, withdrawal);
            }
            throw Unchecked.rethrow(e);
        }
    }

    private void abort(Save save, Exception cause, Command withdrawal) {
        try {
            runner.run(OutputStep.abort(save), "abort output", withdrawal);
        } catch (Exception e) {
            cause.addSuppressed(e);
        }
    }
}
