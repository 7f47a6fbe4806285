package dev.iskra.gateway.batches;

import dev.iskra.protocol.batches.Batch;
import dev.iskra.support.DurableStore;
import dev.iskra.support.logs.LogReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A batch's log in Livy's lines. Its clients look for the two marker lines, though here the streams are one. */
final class LivyLog {
    private static final String FIRST_MARKER = "stdout: ";
    private static final String LAST_MARKER = "\nstderr: ";

    private final int id;
    private final LogReader log;
    private final boolean whole;
    private final long lines;

    record Page(int id, long from, long total, List<String> log) {}

    LivyLog(DurableStore store, Batch batch) throws IOException {
        id = batch.id();
        log = new LogReader(store, batch.ticket().folder(), batch.attempt());
        whole = batch.state().isFinal();
        lines = log.lineCount(whole);
    }

    /** Below zero, {@code from} means the tail and {@code size} means all. */
    Page page(long from, long size) throws IOException {
        long total = 1 + lines + (whole ? 1 : 0);
        long wanted = size < 0 ? total : Math.min(size, total);
        long start = from < 0 ? total - wanted : from;
        long end = Math.min(total, Math.min(start, total) + wanted);
        List<String> page = new ArrayList<>();
        if (start == 0 && end > 0) {
            page.add(FIRST_MARKER);
        }
        page.addAll(log.lines(Math.max(0, start - 1), Math.min(lines, end - 1)));
        if (whole && end == total && start + page.size() == total - 1) {
            page.add(LAST_MARKER);
        }
        return new Page(id, start, total, page);
    }
}
