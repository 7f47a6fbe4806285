package dev.iskra.scheduling;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.Pool;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A claim on slots, in the tree of the platform's pools, their applications, the applications' own pools, and stages. The tree
 * holds only what has tasks to launch, and lasts for one round of launches.
 */
final class Share {
    private final @Nullable Share parent;
    private final Pool pool;
    private final @Nullable Stage stage;

    /** In the order of their arrival. */
    private final List<Share> members = new ArrayList<>(2);

    private int running;
    private long lastAttempt;
    private boolean blocked;
    private int blockedMembers;

    private Share(@Nullable Share parent, Pool pool, @Nullable Stage stage) {
        this.parent = parent;
        this.pool = pool;
        this.stage = stage;
        if (parent != null) {
            parent.members.add(this);
        }
    }

    static Share of(Collection<Application> applications, List<Pool> platformPools) {
        Share root = new Share(null, evenOr(true), null);
        for (Application application : applications) {
            if (application.hasPendingTasks()) {
                root.member(platformPools, application.spec.policy().queue(), true)
                        .add(application);
            }
        }
        for (Application application : applications) {
            Share queue = root.member(application.spec.policy().queue());
            if (queue != null) {
                queue.count(application.runningTasks, application.lastAttempt);
            }
        }
        return root;
    }

    Stage stage() {
        return requireNonNull(stage);
    }

    /** The stage whose turn it is, or null if all are blocked. */
    @Nullable
    Share neediest() {
        Share best = null;
        for (Share member : members) {
            if (!member.blocked && (best == null || (pool.fair() && member.isNeedierThan(best)))) {
                best = member;
            }
        }
        return best == null || best.stage != null ? best : best.neediest();
    }

    void launched(long attempt) {
        for (Share share = this; share != null; share = share.parent) {
            share.count(1, attempt);
        }
    }

    /** Takes it out of this round. */
    void block() {
        blocked = true;
        if (parent != null && ++parent.blockedMembers == parent.members.size()) {
            parent.block();
        }
    }

    /** Whether it runs fewer tasks than are its due, of {@code slots}. */
    boolean isOwed(int slots) {
        return due(slots) > 0 && running < Math.max(1, (int) due(slots));
    }

    /** Whether no other application comes first in a pool that goes by arrival. */
    boolean mayOvertake() {
        Share queue = this;
        while (requireNonNull(queue.parent).parent != null) {
            queue = queue.parent;
        }
        return queue.pool.fair() || queue.running == 0;
    }

    private static Pool evenOr(boolean fair) {
        return new Pool("", fair, 1, 0);
    }

    private void add(Application application) {
        List<Pool> pools = application.spec.policy().pools();
        Share own = new Share(this, evenOr(pools != null), null);
        own.count(application.runningTasks, application.lastAttempt);
        for (Stage runnable : application.runnable) {
            if (!runnable.pending.isEmpty()) {
                Share within = pools == null ? own : own.member(pools, poolOf(runnable), false);
                new Share(within, own.pool, runnable).count(runnable.attempts.size(), runnable.lastAttempt);
            }
        }
        for (Stage needed : pools == null ? Set.<Stage>of() : application.needed.keySet()) {
            Share within = own.member(poolOf(needed));
            if (within != null) {
                within.count(needed.attempts.size(), needed.lastAttempt);
            }
        }
    }

    private static String poolOf(Stage stage) {
        return stage.application.jobOf(stage).properties.getOrDefault(Pool.OF_JOB, Pool.DEFAULT);
    }

    private @Nullable Share member(String name) {
        for (Share member : members) {
            if (member.pool.name().equals(name)) {
                return member;
            }
        }
        return null;
    }

    private Share member(List<Pool> defined, String name, boolean fairIfUndefined) {
        Share known = member(name);
        return known != null ? known : new Share(this, Pool.among(defined, name, fairIfUndefined), null);
    }

    private void count(int tasks, long attempt) {
        running += tasks;
        lastAttempt = Math.max(lastAttempt, attempt);
    }

    /** Minimum shares come first, then weights, and among equals the one that has waited longer for a launch. */
    private boolean isNeedierThan(Share other) {
        boolean belowMinimum = running < pool.minShare();
        if (belowMinimum != other.running < other.pool.minShare()) {
            return belowMinimum;
        }
        long own = (long) running * (belowMinimum ? other.pool.minShare() : other.pool.weight());
        long others = (long) other.running * (belowMinimum ? pool.minShare() : pool.weight());
        return own != others ? own < others : lastAttempt < other.lastAttempt;
    }

    @SuppressWarnings("ReferenceEquality")
    private double due(int slots) {
        if (parent == null) {
            return slots;
        }
        double whole = parent.due(slots);
        if (!parent.pool.fair()) {
            return parent.members.get(0) == this ? whole : 0;
        }
        long weights = 0;
        for (Share member : parent.members) {
            weights += member.pool.weight();
        }
        return Math.max(Math.min(whole, pool.minShare()), whole * pool.weight() / (double) weights);
    }
}
