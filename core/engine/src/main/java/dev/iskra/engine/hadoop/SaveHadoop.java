package dev.iskra.engine.hadoop;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.action.Save;
import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.files.OutputFolder;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Task;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.JobStatus;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Saves pairs through a Hadoop output format and its committer. Hadoop's standard committer shows its files one by one
 * and leaves a folder behind when it fails, so it is pointed at a hidden folder that then becomes the target.
 */
public final class SaveHadoop extends Save {
    public static final String FOLDER = "mapreduce.output.fileoutputformat.outputdir";

    private static final long serialVersionUID = 1;

    private final JobIdentity identity = new JobIdentity();
    private final boolean newApi;
    private final HadoopSettings settings;
    private final @Nullable String folder;
    private final @Nullable OutputFolder staged;
    private final boolean makesFolder;

    SaveHadoop(
            boolean newApi,
            HadoopSettings settings,
            @Nullable String folder,
            @Nullable OutputFolder staged,
            boolean makesFolder) {
        this.newApi = newApi;
        this.settings = settings;
        this.folder = folder;
        this.staged = staged;
        this.makesFolder = makesFolder;
    }

    static HadoopSettings into(String qualified, HadoopSettings settings) {
        return settings.with(FOLDER, FileStores.withScheme(qualified));
    }

    @Override
    public String target() {
        return folder != null ? folder : "the output";
    }

    @Override
    protected void prepare(FileStores files) throws IOException {
        if (staged != null) {
            staged.prepare(files);
        }
        HadoopOutput output = output(files, 0, 0);
        output.committer().setupJob(output.job());
    }

    @Override
    protected void commit(FileStores files, long[] attempts) throws IOException {
        if (staged == null || !staged.isFinished(files)) {
            HadoopOutput output = output(files, 0, 0);
            try {
                output.committer().commitJob(output.job());
            } catch (IOException | RuntimeException e) {
                throw notRepeatable(e);
            }
        }
        if (staged != null) {
            staged.publish(files);
        }
    }

    @Override
    protected void abort(FileStores files) throws IOException {
        if (staged != null) {
            staged.abort(files);
            return;
        }
        HadoopOutput output = output(files, 0, 0);
        output.committer().abortJob(output.job(), JobStatus.State.FAILED);
        if (makesFolder && folder != null) {
            OutputFolder.deleteIfEmpty(files.with(settings).of(folder), folder);
        }
    }

    @Override
    protected void run(Inputs inputs, Task task, RecordWriter result) throws Exception {
        Cursor input = inputs.records(0);
        if (staged != null) {
            staged.requireOpen(task.files());
        }
        HadoopOutput output = output(task.files(), task.partition(), task.attempt());
        try (Attempt attempt = new Attempt(output, task)) {
            output.committer().setupTask(output.attempt());
            long before = bytesWrittenByThisThread();
            write(input, output, task);
            task.meter().outputBytes += bytesWrittenByThisThread() - before;
            attempt.commit();
        }
        result.write(task.attempt());
    }

    private void write(Cursor input, HadoopOutput output, Task task) throws Exception {
        boolean reading = false;
        try (HadoopOutput.Writer writer = output.open()) {
            while (true) {
                reading = true;
                Object record = input.next();
                reading = false;
                if (record == Cursor.END) {
                    break;
                }
                Tuple2<?, ?> pair = (Tuple2<?, ?>) requireNonNull(record, "A pair cannot be null");
                writer.write(pair._1(), pair._2());
                task.meter().outputRecords++;
            }
        } catch (IOException | FSError e) {
            if (reading) {
                throw e;
            }
            throw cannotWrite(task, e);
        }
    }

    @SuppressWarnings("deprecation") // Its successor does not count by thread.
    private static long bytesWrittenByThisThread() {
        return FileSystem.getAllStatistics().stream()
                .mapToLong(store -> store.getThreadStatistics().getBytesWritten())
                .sum();
    }

    private HadoopOutput output(FileStores files, int partition, long attempt) throws IOException {
        return HadoopOutput.of(newApi, files.hadoop().newConfiguration(settings), identity, partition, attempt);
    }

    /** A commit that has failed halfway could, run again, write records twice. */
    private IskraException notRepeatable(Exception cause) {
        return new IskraException(
                ErrorCode.COMMIT_FAILED,
                "The commit to " + target() + " failed: " + cause + ".",
                "Remove the cause and save again.",
                cause);
    }

    /** Aborts unless it has committed. */
    private final class Attempt implements Closeable {
        private final HadoopOutput output;
        private final Task task;
        private boolean committed;

        Attempt(HadoopOutput output, Task task) {
            this.output = output;
            this.task = task;
        }

        void commit() throws IOException, InterruptedException {
            if (output.committer().needsTaskCommit(output.attempt())) {
                task.awaitCommitGrant();
                try {
                    output.committer().commitTask(output.attempt());
                } catch (IOException | RuntimeException e) {
                    throw notRepeatable(e);
                }
            }
            committed = true;
        }

        @Override
        public void close() throws IOException {
            if (!committed) {
                Thread.interrupted(); // A killed task must still reach its store.
                output.committer().abortTask(output.attempt());
            }
            if (staged != null && !staged.isOpen(task.files())) {
                staged.abort(task.files());
            }
        }
    }
}
