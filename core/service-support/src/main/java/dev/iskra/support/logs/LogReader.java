package dev.iskra.support.logs;

import dev.iskra.support.DurableStore;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads one attempt's log as it stood when this was made, by bytes or by lines. */
public final class LogReader {
    public static final String ROOT = "logs";

    /** A page of lines ends early beyond this size, and no line is longer. */
    private static final int MAX_PAGE_BYTES = 16 << 20;

    private static final int MAX_LISTINGS = 5;

    private final DurableStore store;
    private final String folder;
    private final List<LogSegment> segments;

    public LogReader(DurableStore store, String batchFolder, int attempt) throws IOException {
        this.store = store;
        folder = folderOf(batchFolder, attempt);
        segments = list();
    }

    static String folderOf(String batchFolder, int attempt) {
        return ROOT + "/" + batchFolder + "/" + attempt;
    }

    public long bytes() {
        return segments.isEmpty() ? 0 : segments.get(segments.size() - 1).end();
    }

    /** Writes what lies at or after {@code offset}. */
    public void copy(long offset, OutputStream target) throws IOException {
        for (LogSegment segment : segments) {
            if (segment.end() > offset) {
                byte[] content = read(segment);
                int skipped = (int) Math.max(0, offset - segment.start());
                target.write(content, skipped, content.length - skipped);
            }
        }
    }

    /** A last line with no line feed counts only in a log that is {@code whole}, since it may yet grow. */
    public long lineCount(boolean whole) throws IOException {
        if (segments.isEmpty()) {
            return 0;
        }
        LogSegment last = segments.get(segments.size() - 1);
        return last.lineEnds() + (whole && read(last)[(int) (last.end() - last.start()) - 1] != '\n' ? 1 : 0);
    }

    /** Lines {@code from} (inclusive) to {@code to} (exclusive), which is at most the {@link #lineCount}. */
    public List<String> lines(long from, long to) throws IOException {
        List<String> lines = new ArrayList<>();
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        long number = 0;
        long pageBytes = 0;
        for (LogSegment segment : segments) {
            if (segment.lineEnds() < from || number >= to) {
                number = segment.lineEnds();
                continue;
            }
            for (byte next : read(segment)) {
                boolean wanted = number >= from && number < to;
                if (next != '\n') {
                    if (wanted && line.size() < MAX_PAGE_BYTES) {
                        line.write(next);
                    }
                    continue;
                }
                number++;
                if (wanted) {
                    pageBytes += line.size() + 1;
                    lines.add(textOf(line));
                    if (pageBytes > MAX_PAGE_BYTES) {
                        return lines;
                    }
                }
            }
        }
        if (number >= from && number < to) {
            lines.add(textOf(line));
        }
        return lines;
    }

    private static String textOf(ByteArrayOutputStream line) {
        String text = line.toString(StandardCharsets.UTF_8);
        line.reset();
        return text.endsWith("\r") ? text.substring(0, text.length() - 1) : text;
    }

    /** The longest version of each segment, up to any gap that a listing beside the writer has. */
    private List<LogSegment> list() throws IOException {
        Map<Long, LogSegment> longest = new HashMap<>();
        store.list(folder).stream().map(LogSegment::named).forEach(segment -> longest.put(segment.start(), segment));
        List<LogSegment> joined = new ArrayList<>();
        for (LogSegment next = longest.get(0L); next != null; next = longest.get(next.end())) {
            joined.add(next);
        }
        return joined;
    }

    private byte[] read(LogSegment segment) throws IOException {
        LogSegment version = segment;
        for (int listings = 0; ; listings++) {
            try (InputStream content = store.open(folder + "/" + version.name())) {
                byte[] bytes = new byte[(int) (segment.end() - segment.start())];
                new DataInputStream(content).readFully(bytes);
                return bytes;
            } catch (FileNotFoundException e) {
                if (listings == MAX_LISTINGS) {
                    throw e;
                }
                // The writer has replaced it with a longer one.
                version = list().stream()
                        .filter(other -> other.start() == segment.start() && other.end() >= segment.end())
                        .findAny()
                        .orElse(segment);
            }
        }
    }
}
