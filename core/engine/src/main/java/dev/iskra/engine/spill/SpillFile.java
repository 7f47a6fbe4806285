package dev.iskra.engine.spill;

import dev.iskra.engine.TaskMeter;
import dev.iskra.engine.blocks.Frame;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.memory.SpillFolder;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Pages on disk, each with a checksum. The file loses its name once it is open, so that not even a killed process
 * leaves it behind. Any thread may read it.
 */
public final class SpillFile implements Closeable {
    private final Path name;

    // No channel, which an interrupted task would close for all readers.
    private final RandomAccessFile file;

    private final OutputStream out;
    private final InputStream in;
    private final TaskMeter meter;
    private long size;

    /** What is appended counts as spilled in {@code meter}. */
    public SpillFile(SpillFolder folder, TaskMeter meter) throws IOException {
        this.meter = meter;
        name = folder.newFile("records");
        file = new RandomAccessFile(name.toFile(), "rw");
        out = new FileOutputStream(file.getFD());
        in = new FileInputStream(file.getFD());
        folder.delete(name);
    }

    /** Where the next page will start. */
    public synchronized long size() {
        return size;
    }

    public synchronized void append(byte[] page) throws IOException {
        try {
            file.seek(size);
            new Frame(0, page).write(out);
            size += Frame.HEADER_BYTES + page.length;
            meter.diskSpilledBytes += page.length;
        } catch (IOException e) {
            throw new IOException("Cannot spill to " + name + ": " + e.getMessage(), e);
        }
    }

    /** The pages between two earlier sizes. */
    public PageSource read(long from, long to) {
        return new PageSource() {
            private long position = from;

            @Override
            public byte @Nullable [] next() throws IOException {
                if (position == to) {
                    return null;
                }
                byte[] page = pageAt(position, to - position - Frame.HEADER_BYTES);
                position += Frame.HEADER_BYTES + page.length;
                return page;
            }
        };
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private synchronized byte[] pageAt(long position, long maxBytes) throws IOException {
        try {
            file.seek(position);
            return Frame.read(in, 1, (int) Math.min(Integer.MAX_VALUE, maxBytes))
                    .page();
        } catch (IOException e) {
            throw new IOException("Cannot read the spill file " + name + ": " + e, e);
        }
    }
}
