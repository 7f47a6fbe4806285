package dev.iskra.engine.operator;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.PageWriter;
import dev.iskra.engine.keys.Collisions;
import dev.iskra.engine.spill.Buckets;
import dev.iskra.engine.spill.RecordSorter;
import dev.iskra.engine.spill.SortedRecords;
import dev.iskra.engine.spill.SpillFile;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins with a built side that does not fit in memory, and gives the same rows in the same order as {@link JoinCursor}
 * would. Each streamed pair takes along its bucket of built pairs, or where that is, and is sorted back into place.
 */
final class SpilledJoin implements Cursor {
    static final int BUILT = 0;
    static final int STREAMED = 1;

    private static final int MAX_CARRIED_BYTES = 1024;

    private final boolean builtIsLeft;
    private final Task task;
    private final Collisions collisions;
    private final SpillFile largeBuckets;
    private final SortedRecords streamed;
    private final Decoder candidates;
    private PageSource morePages = PageSource.of(List.of());
    private @Nullable Object key;
    private @Nullable Object value;

    /** The buckets hold the built side's pairs, and then the streamed side's. */
    SpilledJoin(Buckets buckets, boolean builtIsLeft, Task task) throws Exception {
        collisions = new Collisions(task.codecs());
        this.builtIsLeft = builtIsLeft;
        this.task = task;
        candidates = task.newDecoder();
        largeBuckets = new SpillFile(task.memory().folder(), task.meter());
        task.closeAtEnd(largeBuckets);
        RecordSorter byArrival = RecordSorter.byRank(4, task);
        PageWriter matched = new PageWriter(task.newEncoder(), byArrival::add);
        buckets.visit(new Matching(matched));
        matched.flush();
        streamed = byArrival.finish();
    }

    @Override
    public Object next() throws Exception {
        while (candidates.hasMore() || nextPage()) {
            if (collisions.areEqual(key, candidates.read())) {
                return Pairs.joined(key, candidates.read(), value, builtIsLeft);
            }
            candidates.skip();
        }
        largeBuckets.close();
        return END;
    }

    private boolean nextPage() throws Exception {
        task.checkAlive();
        byte[] page = morePages.next();
        if (page == null) {
            Decoder record = streamed.next();
            if (record == null) {
                return false;
            }
            record.skip();
            key = record.read();
            value = record.read();
            Object bucket = record.read();
            if (bucket instanceof long[] range) {
                morePages = largeBuckets.read(range[0], range[1]);
                page = morePages.next();
            } else {
                page = (byte[]) bucket;
            }
        }
        candidates.seek(candidates.parse(requireNonNull(page)), 0);
        return true;
    }

    private final class Matching implements Buckets.Visitor {
        private final PageWriter matched;
        private final PageWriter built = new PageWriter(task.newEncoder(), this::keep);

        /** The bucket's built pairs: their one small page, or their range in the file. */
        private @Nullable Object bucket;

        Matching(PageWriter matched) {
            this.matched = matched;
        }

        @Override
        public void pair(long arrival, int side, @Nullable Object pairsKey, Decoder pairsValue) throws Exception {
            if (side == BUILT) {
                built.startRecord();
                built.write(pairsKey);
                built.copy(pairsValue, 1);
                return;
            }
            built.flush();
            if (bucket != null) {
                matched.startRecord();
                matched.write(arrival);
                matched.write(pairsKey);
                matched.copy(pairsValue, 1);
                matched.write(bucket);
            }
        }

        @Override
        public void endBucket() {
            built.discard();
            bucket = null;
        }

        private void keep(byte[] page) throws IOException {
            if (bucket == null && page.length <= MAX_CARRIED_BYTES) {
                bucket = page;
                return;
            }
            long from = bucket instanceof long[] range ? range[0] : largeBuckets.size();
            largeBuckets.append(page);
            bucket = new long[] {from, largeBuckets.size()};
        }
    }
}
