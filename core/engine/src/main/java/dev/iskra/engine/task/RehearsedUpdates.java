package dev.iskra.engine.task;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.util.AccumulatorV2;

/**
 * Sorts a rehearsal's accumulator updates. Most are dropped, since the action will make them again. Those that were
 * made for a partition that is now cached are kept, since the action will skip that work.
 */
final class RehearsedUpdates {
    private final Supplier<List<AccumulatorV2<?, ?>>> accumulators;
    private final List<Update<?, ?>> kept = new ArrayList<>();

    record Update<I, O>(AccumulatorV2<I, O> target, AccumulatorV2<I, O> added) {
        static <I, O> Update<I, O> takenFrom(AccumulatorV2<I, O> target) {
            Update<I, O> update = new Update<>(target, target.copy());
            target.reset();
            return update;
        }

        void putBack() {
            target.merge(added);
        }
    }

    RehearsedUpdates(Supplier<List<AccumulatorV2<?, ?>>> accumulators) {
        this.accumulators = accumulators;
    }

    /** Empties the accumulators, and returns what they held. */
    List<Update<?, ?>> setAside() {
        List<Update<?, ?>> updates = new ArrayList<>();
        for (AccumulatorV2<?, ?> accumulator : accumulators.get()) {
            if (!accumulator.isZero()) {
                updates.add(Update.takenFrom(accumulator));
            }
        }
        return updates;
    }

    /** Takes what was set aside before the partition was computed, which may be part of computing another. */
    void computed(boolean cached, List<Update<?, ?>> earlier) {
        List<Update<?, ?>> own = setAside();
        earlier.forEach(Update::putBack);
        if (cached) {
            kept.addAll(own);
        } else {
            own.forEach(Update::putBack);
        }
    }

    /** Leaves only the kept updates in the accumulators, and tells whether there are any. */
    boolean settle() {
        if (kept.isEmpty()) {
            return false;
        }
        setAside();
        kept.forEach(Update::putBack);
        return true;
    }
}
