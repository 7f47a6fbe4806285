package dev.iskra.scheduling;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.Roster;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the scheduler knows of one executor. Only {@link Cluster} changes its load, since it sorts by it. */
final class Executor {
    static final long NO_EXPRESS = 0;

    final String id;
    final int epoch;
    final int slots;
    final Map<Long, Attempt> attempts = new LinkedHashMap<>();

    /** Attempts that were told to stop. They take a slot until they do. */
    final Set<Long> dying = new LinkedHashSet<>();

    private final Input.ExecutorJoined joined;

    int silence;
    boolean draining;
    long lastAttempt;

    /** The one attempt that runs beside the slots. */
    long express = NO_EXPRESS;

    Executor(Input.ExecutorJoined joined) {
        this.joined = joined;
        id = joined.executor();
        epoch = joined.epoch();
        slots = joined.slots();
    }

    String host() {
        return joined.host();
    }

    int driverSlots() {
        return joined.drivers();
    }

    long memory() {
        return joined.memoryBytes();
    }

    List<String> machine() {
        return joined.machine();
    }

    int load() {
        return attempts.size() + dying.size();
    }

    boolean runsASuspect() {
        return attempts.size() == 1 && attempts.values().iterator().next().alone();
    }

    boolean hasRoomFor(Stage stage, boolean mayQueue) {
        return load() < slots || (mayQueue && load() < slots * stage.tasksPerSlot() && runsAQuickTask());
    }

    /** Those that have surely or likely left the queue. */
    List<Attempt> started() {
        List<Attempt> started = new ArrayList<>();
        int slotsLeft = slots;
        for (Attempt attempt : attempts.values()) {
            if (attempt.id() == express || slotsLeft-- > 0) {
                started.add(attempt);
            }
        }
        return started;
    }

    Roster.Member describe() {
        return new Roster.Member(id, joined.host(), slots, load(), draining);
    }

    Snapshot.OfExecutor snapshot() {
        List<Snapshot.OfAttempt> saved = attempts.values().stream()
                .map(attempt -> new Snapshot.OfAttempt(
                        attempt.id(),
                        attempt.stage().application.id(),
                        attempt.stage().plan.id(),
                        attempt.partition(),
                        attempt.blockServer(),
                        attempt.tick(),
                        attempt.alone(),
                        attempt.told()))
                .toList();
        return new Snapshot.OfExecutor(joined, silence, draining, lastAttempt, express, saved, List.copyOf(dying));
    }

    /** Least busy first and, among equals, the one that has waited longest for a task. */
    static int compareByLoad(Executor left, Executor right) {
        int byLoad = Long.compare((long) left.load() * right.slots, (long) right.load() * left.slots);
        if (byLoad != 0) {
            return byLoad;
        }
        int byWait = Long.compare(left.lastAttempt, right.lastAttempt);
        return byWait != 0 ? byWait : left.id.compareTo(right.id);
    }

    /** Otherwise a queued task might wait for hours here, while slots elsewhere fall free. */
    private boolean runsAQuickTask() {
        int slotsLeft = slots - dying.size();
        for (Attempt attempt : attempts.values()) {
            if (attempt.id() != express) {
                if (slotsLeft-- <= 0) {
                    break;
                }
                if (attempt.stage().tasksPerSlot() > 1) {
                    return true;
                }
            }
        }
        return false;
    }
}
