package dev.iskra.engine.action;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.files.OutputFolder;
import dev.iskra.engine.operator.Action;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Task;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Writes a partition as lines of UTF-8, and returns the attempt, which names its file. */
public final class SaveText extends Action {
    private static final long serialVersionUID = 1;
    private static final int BUFFER_BYTES = 64 << 10;

    private final OutputFolder folder;

    public SaveText(OutputFolder folder) {
        this.folder = folder;
    }

    @Override
    protected void run(Inputs inputs, Task task, RecordWriter result) throws Exception {
        Cursor input = inputs.records(0);
        // BufferedOutputStream would take a lock twice for every line.
        ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
        try (OutputStream file = folder.createPart(task.files(), task.attempt())) {
            for (Object record = input.next(); record != Cursor.END; record = input.next()) {
                String text = requireNonNull(record, "A text file cannot hold a null record")
                        .toString();
                byte[] line = text.getBytes(StandardCharsets.UTF_8);
                if (line.length >= buffer.remaining()) {
                    file.write(buffer.array(), 0, buffer.position());
                    file.write(line);
                    buffer.clear();
                } else {
                    buffer.put(line);
                }
                buffer.put((byte) '\n');
            }
            file.write(buffer.array(), 0, buffer.position());
        }
        result.write(task.attempt());
    }
}
