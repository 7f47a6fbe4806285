package dev.iskra.engine.spill;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.PageWriter;
import dev.iskra.engine.keys.KeyTable;
import dev.iskra.engine.shuffle.KeyedInput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Brings together the pairs whose keys hash alike, however many there are. It numbers the pairs as they arrive, so
 * that a second sort can put the results in the order that a table in memory would have given them.
 */
public final class Buckets {
    public static final int SIDE_BITS = 2;

    private final RecordSorter sorter;
    private final PageWriter writer;
    private long arrivals;

    /** Sees the pairs bucket by bucket, and within a bucket in the order of their arrival. */
    public interface Visitor {
        void pair(long arrival, int side, @Nullable Object key, Decoder value) throws Exception;

        void endBucket() throws Exception;
    }

    public Buckets(Workspace workspace) {
        sorter = RecordSorter.byRank(4, workspace);
        writer = new PageWriter(workspace.newEncoder(), sorter::add);
    }

    /** Starts a pair, whose value the caller then writes. {@code side} is the caller's own, from 0 to 3. */
    public PageWriter add(int side, @Nullable Object key) throws Exception {
        writer.startRecord();
        writer.write(KeyTable.markOf(key));
        writer.write((arrivals++ << SIDE_BITS) | side);
        writer.write(key);
        return writer;
    }

    public void addRest(int side, KeyedInput input) throws Exception {
        while (input.advance()) {
            input.writeValue(add(side, input.key()));
        }
    }

    public void visit(Visitor visitor) throws Exception {
        writer.flush();
        SortedRecords records = sorter.finish();
        long bucket = KeyTable.NO_MARK;
        for (Decoder record = records.next(); record != null; record = records.next()) {
            long mark = rank(record);
            if (mark != bucket && bucket != KeyTable.NO_MARK) {
                visitor.endBucket();
            }
            bucket = mark;
            long arrival = rank(record);
            visitor.pair(arrival >>> SIDE_BITS, sideOf(arrival), record.read(), record);
        }
        visitor.endBucket();
    }

    public static long rank(Decoder record) throws IOException, ClassNotFoundException {
        return (Long) requireNonNull(record.read());
    }

    public static int sideOf(long rank) {
        return (int) rank & ((1 << SIDE_BITS) - 1);
    }
}
