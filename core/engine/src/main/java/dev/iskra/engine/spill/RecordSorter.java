package dev.iskra.engine.spill;

import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.KeyPrefix;
import dev.iskra.engine.codec.PageWriter;
import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.memory.TaskMemory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stable sort of encoded records by their first values: in memory as far as the task has room, and in runs on disk
 * beyond that. All that spills does so through this.
 */
public final class RecordSorter {
    private static final int MAX_RUNS_AT_ONCE = 256;

    private final int width;
    private final KeyOrder order;
    private final Workspace workspace;
    private final Decoder decoder;
    private final TaskMemory.Reservation reservation;
    private SortBuffer buffer;
    private @Nullable Runs runs;
    private @Nullable KeyPrefix prefixKind;

    /** A record is {@code width} values. */
    public RecordSorter(int width, KeyOrder order, Workspace workspace) {
        this.width = width;
        this.order = order;
        this.workspace = workspace;
        decoder = workspace.newDecoder();
        reservation = workspace.memory().reserve();
        buffer = new SortBuffer(width, order, decoder);
    }

    /** For records that start with a Long. */
    public static RecordSorter byRank(int width, Workspace workspace) {
        return new RecordSorter(width, KeyOrder.natural(true), workspace);
    }

    /** Returns the number of records in the page. */
    public int add(byte[] page) throws Exception {
        int records = buffer.add(page);
        if (buffer.isFull() || !reservation.growTo(buffer.bytes())) {
            spill();
        }
        return records;
    }

    public SortedRecords finish() throws Exception {
        if (runs == null) {
            return buffer.sorted(workspace, reservation::release);
        }
        if (!buffer.isEmpty()) {
            spill();
        }
        reservation.release();
        Runs current = runs;
        int atOnce =
                (int) Math.max(2, Math.min(MAX_RUNS_AT_ONCE, workspace.memory().largestRecord() / current.largestPage));
        reservation.insistOn((long) Math.min(atOnce, current.sorted.size()) * current.largestPage);
        while (current.sorted.size() > atOnce) {
            Runs longer = new Runs();
            for (int from = 0; from < current.sorted.size(); from += atOnce) {
                List<PageSource> some = current.sorted.subList(from, Math.min(current.sorted.size(), from + atOnce));
                longer.add(new RunMerge(some, width, order, prefixKind, decoder, workspace, () -> {}));
            }
            current.file.close();
            current = longer;
        }
        SpillFile last = current.file;
        return new RunMerge(current.sorted, width, order, prefixKind, decoder, workspace, () -> {
            reservation.release();
            last.close();
        });
    }

    private void spill() throws Exception {
        workspace.meter().memorySpilledBytes += buffer.bytes();
        if (runs == null) {
            runs = new Runs();
            prefixKind = buffer.prefixKind();
        } else if (prefixKind != null) {
            prefixKind = prefixKind.with(buffer.prefixKind());
        }
        runs.add(buffer.sorted(workspace, () -> {}));
        buffer = new SortBuffer(width, order, decoder);
        // Others may be owed a share by now.
        reservation.release();
    }

    /** Sorted runs in one file. */
    private final class Runs {
        final SpillFile file = new SpillFile(workspace.memory().folder(), workspace.meter());
        final List<PageSource> sorted = new ArrayList<>();
        int largestPage;

        private final PageWriter writer = new PageWriter(workspace.newEncoder(), page -> {
            largestPage = Math.max(largestPage, page.length);
            file.append(page);
        });

        Runs() throws IOException {
            workspace.closeAtEnd(file);
        }

        void add(SortedRecords records) throws Exception {
            long start = file.size();
            for (Decoder record = records.next(); record != null; record = records.next()) {
                writer.startRecord();
                writer.copy(record, width);
            }
            writer.flush();
            sorted.add(file.read(start, file.size()));
        }
    }
}
