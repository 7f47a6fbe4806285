package dev.iskra.engine.operator;

import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.PageWriter;
import dev.iskra.engine.keys.Collisions;
import dev.iskra.engine.spill.Buckets;
import dev.iskra.engine.spill.GroupBuilder;
import dev.iskra.engine.spill.RecordSorter;
import dev.iskra.engine.spill.SortedRecords;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Groups more pairs than fit in memory, and gives the same rows in the same order as {@link Groups} would. */
final class SpilledGroups implements Cursor {
    private final int width;
    private final SortedRecords records;
    private final GroupBuilder builder;

    // The record that is read but for its key and value.
    private @Nullable Decoder next;
    private long rank;

    /** The buckets hold each of {@code width} sides' pairs, one side after the other. */
    SpilledGroups(Buckets buckets, int width, Task task) throws Exception {
        this.width = width;
        builder = new GroupBuilder(task);
        RecordSorter byFirstArrival = RecordSorter.byRank(3, task);
        PageWriter ranked = new PageWriter(task.newEncoder(), byFirstArrival::add);
        buckets.visit(new Ranking(ranked, new Collisions(task.codecs())));
        ranked.flush();
        records = byFirstArrival.finish();
        advance();
    }

    @Override
    public Object next() throws Exception {
        if (next == null) {
            return END;
        }
        long ofFirstSide = rank - Buckets.sideOf(rank);
        Object key = null;
        boolean first = true;
        Object[] groups = new Object[width];
        for (int side = 0; side < width; side++) {
            for (; next != null && rank == ofFirstSide + side; advance(), first = false) {
                if (first) {
                    key = next.read();
                } else {
                    next.skip();
                }
                builder.add(next);
            }
            groups[side] = builder.finish();
        }
        return new Tuple2<@Nullable Object, Object>(key, width == 1 ? groups[0] : Cogroup.tupleOf(groups));
    }

    private void advance() throws Exception {
        next = records.next();
        if (next != null) {
            rank = Buckets.rank(next);
        }
    }

    /** Ranks each value by its key's first arrival and by its side. Only a key's first record repeats the key. */
    private static final class Ranking implements Buckets.Visitor {
        private final PageWriter ranked;
        private final Collisions collisions;
        private final List<Seen> bucket = new ArrayList<>();

        private record Seen(@Nullable Object key, long arrival) {}

        Ranking(PageWriter ranked, Collisions collisions) {
            this.collisions = collisions;
            this.ranked = ranked;
        }

        @Override
        public void pair(long arrival, int side, @Nullable Object key, Decoder value) throws Exception {
            long first = firstArrival(key, arrival);
            ranked.startRecord();
            ranked.write((first << Buckets.SIDE_BITS) | side);
            ranked.write(first == arrival ? key : null);
            ranked.copy(value, 1);
        }

        @Override
        public void endBucket() {
            bucket.clear();
        }

        private long firstArrival(@Nullable Object key, long arrival) {
            for (Seen seen : bucket) {
                if (collisions.areEqual(key, seen.key())) {
                    return seen.arrival();
                }
            }
            bucket.add(new Seen(key, arrival));
            return arrival;
        }
    }
}
