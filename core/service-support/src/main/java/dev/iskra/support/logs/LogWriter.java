package dev.iskra.support.logs;

import dev.iskra.support.DurableStore;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Writes one attempt's log. Of one that is too long it keeps the start, and the end, where the failure is. */
public final class LogWriter implements Closeable {
    static final int SEGMENT_BYTES = 256 << 10;
    static final int TAIL_BYTES = 64 << 10;

    private final DurableStore store;
    private final String folder;
    private final long limit;
    private final ByteArrayOutputStream open = new ByteArrayOutputStream();

    /** The open segment's last versions. A reader's listing may miss the newest, and then finds the one before. */
    private final Deque<LogSegment> versions = new ArrayDeque<>();

    private long start;
    private long lineEnds;
    private byte[] tail = new byte[0];
    private long surplus;
    private boolean closed;

    public LogWriter(DurableStore store, String batchFolder, int attempt, long limit) {
        this.store = store;
        folder = LogReader.folderOf(batchFolder, attempt);
        this.limit = limit;
    }

    /** Bytes that the store does not take now are kept for the next flush. */
    public synchronized void append(byte[] bytes) throws IOException {
        if (closed) {
            return;
        }
        int kept = (int) Math.max(0, Math.min(bytes.length, limit - start - open.size()));
        add(bytes, kept);
        if (kept < bytes.length) {
            if (surplus == 0) {
                note("The log has reached its limit of " + limit
                        + " bytes. Only its end follows, when the driver ends.");
            }
            surplus += bytes.length - kept;
            byte[] joined = Arrays.copyOf(tail, tail.length + bytes.length - kept);
            System.arraycopy(bytes, kept, joined, tail.length, bytes.length - kept);
            tail = Arrays.copyOfRange(joined, Math.max(0, joined.length - TAIL_BYTES), joined.length);
        }
        if (open.size() >= SEGMENT_BYTES) {
            flush();
        }
    }

    public synchronized void flush() throws IOException {
        LogSegment segment = new LogSegment(start, start + open.size(), lineEnds);
        if (open.size() == 0 || segment.equals(versions.peekLast())) {
            return;
        }
        store.put(folder + "/" + segment.name(), open::writeTo);
        versions.add(segment);
        boolean full = open.size() >= SEGMENT_BYTES;
        List<LogSegment> stale = List.copyOf(versions).subList(0, Math.max(0, versions.size() - (full ? 1 : 2)));
        versions.removeAll(stale);
        if (full) {
            start = segment.end();
            open.reset();
            versions.clear();
        }
        for (LogSegment version : stale) {
            store.delete(folder + "/" + version.name());
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (!closed && surplus > 0) {
            note((surplus - tail.length) + " bytes are left out here.");
            add(tail, tail.length);
        }
        closed = true;
        flush();
    }

    private void note(String text) {
        byte[] line = ("\niskra: " + text + "\n").getBytes(StandardCharsets.UTF_8);
        add(line, line.length);
    }

    private void add(byte[] bytes, int count) {
        open.write(bytes, 0, count);
        for (int i = 0; i < count; i++) {
            lineEnds += bytes[i] == '\n' ? 1 : 0;
        }
    }
}
