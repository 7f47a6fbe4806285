package dev.iskra.engine.action;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.TaskMeter;
import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.OutputFolder;
import dev.iskra.engine.hadoop.OutputCodec;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Task;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Writes each partition as lines of UTF-8. A task returns its attempt, which names its file. */
public final class SaveText extends Save {
    private static final long serialVersionUID = 1;
    private static final int BUFFER_BYTES = 64 << 10;

    private final OutputFolder folder;
    private final @Nullable OutputCodec codec;

    public SaveText(OutputFolder folder, @Nullable OutputCodec codec) {
        this.folder = folder;
        this.codec = codec;
    }

    @Override
    public String target() {
        return folder.target();
    }

    @Override
    protected void prepare(FileStores files) throws IOException {
        folder.prepare(files);
    }

    @Override
    protected void commit(FileStores files, long[] attempts) throws IOException {
        folder.commit(files, attempts, codec == null ? "" : codec.extension(files));
    }

    @Override
    protected void abort(FileStores files) throws IOException {
        folder.abort(files);
    }

    @Override
    protected void run(Inputs inputs, Task task, RecordWriter result) throws Exception {
        Cursor input = inputs.records(0);
        TaskMeter meter = task.meter();
        try (Part part = new Part(task)) {
            for (Object record = input.next(); record != Cursor.END; record = input.next()) {
                part.write(requireNonNull(record, "A text file cannot hold a null record")
                        .toString()
                        .getBytes(StandardCharsets.UTF_8));
                meter.outputRecords++;
            }
            part.finish();
        }
        result.write(task.attempt());
    }

    /** One attempt's file, which is deleted unless it is finished. */
    private final class Part implements Closeable {
        // BufferedOutputStream would take a lock twice for every line.
        private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
        private final Task task;
        private final OutputStream file;
        private final OutputStream stream;
        private boolean finished;

        Part(Task task) throws IOException {
            this.task = task;
            try {
                file = task.meter().counting(folder.createPart(task.files(), task.attempt()));
                stream = codec == null ? file : codec.compress(file, task.files());
            } catch (IOException e) {
                throw cannotWrite(task, e);
            }
        }

        void write(byte[] line) throws IOException {
            if (line.length >= buffer.remaining()) {
                try {
                    stream.write(buffer.array(), 0, buffer.position());
                    stream.write(line);
                } catch (IOException e) {
                    throw cannotWrite(task, e);
                }
                buffer.clear();
            } else {
                buffer.put(line);
            }
            buffer.put((byte) '\n');
        }

        void finish() throws IOException {
            try {
                stream.write(buffer.array(), 0, buffer.position());
                stream.close();
            } catch (IOException e) {
                throw cannotWrite(task, e);
            }
            finished = true;
        }

        @Override
        public void close() throws IOException {
            if (!finished) {
                Thread.interrupted(); // A killed task must still reach its store.
                try (file) {
                    stream.close();
                } finally {
                    folder.discardPart(task.files(), task.attempt());
                }
            }
        }
    }
}
