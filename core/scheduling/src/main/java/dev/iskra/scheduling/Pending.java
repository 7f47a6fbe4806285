package dev.iskra.scheduling;

import static java.util.Objects.requireNonNullElse;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One stage's tasks that wait for a slot, indexed so that finding the next one takes no scan. */
final class Pending {
    private static final String NO_HOLDER = "";

    /** Those that may not run just anywhere. */
    final NavigableSet<Integer> restricted = new TreeSet<>();

    private final Stage stage;
    private final BitSet free = new BitSet();
    private int freeCount;

    /** No free task is below it. */
    private int floor;

    // Each index is built at its first use, and may list tasks that have left since.
    private @Nullable Map<String, NavigableSet<Integer>> byHolder;
    private final Map<String, Integer> nearCursors = new HashMap<>();

    Pending(Stage stage) {
        this.stage = stage;
    }

    boolean isEmpty() {
        return freeCount == 0 && restricted.isEmpty();
    }

    int size() {
        return freeCount + restricted.size();
    }

    void add(int partition) {
        remove(partition);
        if (stage.setbacksOf(partition).restrictPlacement()) {
            restricted.add(partition);
            return;
        }
        free.set(partition);
        freeCount++;
        floor = Math.min(floor, partition);
        if (!nearCursors.isEmpty()) {
            nearCursors.clear();
        }
        holderChanged(partition);
    }

    void remove(int partition) {
        if (free.get(partition)) {
            free.clear(partition);
            freeCount--;
        } else {
            restricted.remove(partition);
        }
    }

    /** The first task that is not restricted, or -1. */
    int first() {
        if (freeCount == 0) {
            return -1;
        }
        floor = free.nextSetBit(floor);
        return floor;
    }

    /** The first whose input no executor has cached, or -1. */
    int firstUncached() {
        return stage.plan.caches().length == 0 ? first() : firstCachedOn(NO_HOLDER);
    }

    int firstCachedOn(String executor) {
        if (byHolder == null) {
            byHolder = new HashMap<>();
            free.stream().forEach(this::holderChanged);
        }
        for (NavigableSet<Integer> tasks = byHolder.get(executor);
                tasks != null && !tasks.isEmpty();
                tasks.pollFirst()) {
            if (free.get(tasks.first()) && holderOf(tasks.first()).equals(executor)) {
                return tasks.first();
            }
        }
        return -1;
    }

    /** The first whose input is stored on the machine and is not cached, or -1. */
    int firstNear(List<String> machine) {
        for (String name : machine) {
            int[] stored = stage.plan.nearInput().get(name);
            if (stored != null) {
                int at = nearCursors.getOrDefault(name, 0);
                while (at < stored.length
                        && !(free.get(stored[at]) && holderOf(stored[at]).equals(NO_HOLDER))) {
                    at++;
                }
                nearCursors.put(name, at);
                if (at < stored.length) {
                    return stored[at];
                }
            }
        }
        return -1;
    }

    void holderChanged(int partition) {
        if (byHolder != null && free.get(partition)) {
            byHolder.computeIfAbsent(holderOf(partition), unused -> new TreeSet<>())
                    .add(partition);
        }
    }

    void dropIndexes() {
        byHolder = null;
        nearCursors.clear();
    }

    private String holderOf(int partition) {
        return requireNonNullElse(stage.application.holderFor(stage, partition), NO_HOLDER);
    }
}
