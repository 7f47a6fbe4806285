package dev.iskra.engine.operator;

import dev.iskra.engine.codec.Copier;
import dev.iskra.engine.keys.KeyOrder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Emits the first records in an order, sorted; of equal ones, the earlier. A template of {@link CallSites}. */
final class LeastLoop implements Cursor {
    private final Cursor input;
    private final int limit;
    private final KeyOrder order;
    private final Copier copier;
    private @Nullable Iterator<@Nullable Object> least;

    LeastLoop(Cursor input, Integer limit, KeyOrder order, Copier copier) {
        this.input = input;
        this.limit = limit;
        this.order = order;
        this.copier = copier;
    }

    @Override
    public @Nullable Object next() throws Exception {
        if (least == null) {
            least = select().iterator();
        }
        return least.hasNext() ? least.next() : END;
    }

    /** A streak of records that each beat all before them, as the latest of a log do, needs no sorting. */
    private List<@Nullable Object> select() throws Exception {
        List<@Nullable Object> kept = new ArrayList<>();
        Object best = null;
        long streak = 0;
        boolean full = false;
        for (Object record = input.next(); record != END; record = input.next()) {
            boolean leads = kept.isEmpty() || (streak > 0 && order.compare(record, best) < 0);
            if (!leads && full && order.compare(record, kept.get(limit - 1)) >= 0) {
                streak = 0;
                continue;
            }
            leads = leads || (streak == 0 && order.compare(record, best) < 0);
            Object copy = copier.copy(record);
            kept.add(copy);
            best = leads ? copy : best;
            streak = leads ? streak + 1 : 0;
            if (kept.size() >= 2L * limit) {
                if (streak >= limit) {
                    for (int i = 0; i < limit; i++) {
                        kept.set(i, kept.remove(kept.size() - 1));
                    }
                } else {
                    Summaries.keepLeast(kept, limit, order);
                }
                full = true;
            }
        }
        Summaries.keepLeast(kept, limit, order);
        return kept;
    }
}
