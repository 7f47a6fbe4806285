package dev.iskra.gateway.batches;

import dev.iskra.protocol.batches.Batch;
import dev.iskra.support.DurableStore;
import dev.iskra.support.logs.LogReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A batch's log in Livy's lines. Its clients look for the two marker lines, though here the streams are one. */
final class LivyLog {
    private static final String FIRST_MARKER = "stdout: ";
    private static final String LAST_MARKER = "\nstderr: ";

    private final int id;
    private final LogReader log;
    private final long lines;

    /** What follows the lines once the batch has ended. */
    private final List<String> ending = new ArrayList<>();

    record Page(int id, long from, long total, List<String> log) {}

    LivyLog(DurableStore store, Batch batch) throws IOException {
        id = batch.id();
        log = new LogReader(store, batch.ticket().folder(), batch.attempt());
        lines = log.lineCount(batch.state().isFinal());
        if (batch.state().isFinal()) {
            ending.add(LAST_MARKER);
            // Livy has no field for the cause, and the log lacks it if the driver was lost or stopped.
            Stream.ofNullable(batch.failure()).flatMap(String::lines).limit(1).forEach(ending::add);
        }
    }

    /** Below zero, {@code from} means the tail and {@code size} means all. */
    Page page(long from, long size) throws IOException {
        long total = 1 + lines + ending.size();
        long wanted = size < 0 ? total : Math.min(size, total);
        long start = from < 0 ? total - wanted : from;
        long end = Math.min(total, Math.min(start, total) + wanted);
        List<String> page = new ArrayList<>();
        if (start == 0 && end > 0) {
            page.add(FIRST_MARKER);
        }
        page.addAll(log.lines(Math.max(0, start - 1), Math.min(lines, end - 1)));
        for (long next = start + page.size(); next > lines && next < end; next++) {
            page.add(ending.get((int) (next - lines - 1)));
        }
        return new Page(id, start, total, page);
    }
}
