package dev.iskra.driver;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.lineage.CallSite;
import dev.iskra.engine.lineage.Node;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import org.apache.spark.api.java.JavaFutureAction;
import org.jspecify.annotations.Nullable;

/**
 * An action on a thread of its own, which inherits the caller's local properties. Cancelling interrupts that thread,
 * and a job whose thread gives up is killed.
 */
public class Background<T extends @Nullable Object> extends FutureTask<T> implements JavaFutureAction<T> {
    private static final ThreadLocal<@Nullable Background<?>> CURRENT = new ThreadLocal<>();

    private final String callSite = CallSite.ofCaller();
    private final List<Integer> jobs = new CopyOnWriteArrayList<>();
    private final CountDownLatch underWay = new CountDownLatch(1);

    Background(Callable<T> action) {
        super(action);
    }

    /** Starts an action over the node. */
    public static <T extends @Nullable Object> JavaFutureAction<T> start(Node node, Callable<T> action) {
        Background<T> background = new Background<>(action);
        background.start(node);
        return background;
    }

    /** Where the user started the action that this thread runs, or else the call that is under way on it. */
    static String callSite() {
        Background<?> action = CURRENT.get();
        return action == null ? CallSite.ofCaller() : action.callSite;
    }

    /** Returns once the first job is submitted, so that its functions are taken as they are now. */
    final void start(Node node) {
        node.partitionCount(); // A missing input is the caller's to hear of.
        Thread thread = new Thread(
                () -> {
                    CURRENT.set(this);
                    try {
                        run();
                    } finally {
                        underWay.countDown();
                    }
                },
                "iskra-action");
        thread.setDaemon(true);
        thread.start();
        try {
            underWay.await();
        } catch (InterruptedException e) {
            throw giveUp(e);
        }
    }

    final RuntimeException giveUp(InterruptedException interruption) {
        cancel(true);
        return Unchecked.rethrow(interruption);
    }

    /** Tells the action that this thread runs, if any, of a job that it has submitted. */
    static void submitted(int job) {
        Background<?> action = CURRENT.get();
        if (action != null && job >= 0) {
            action.jobs.add(job);
            action.underWay.countDown();
        }
    }

    /** Shows the action that this thread runs, if any, what a partition of its latest job gave. */
    static void received(List<@Nullable Object> result) {
        Background<?> action = CURRENT.get();
        if (action != null) {
            action.onResult(result);
        }
    }

    /** Comes on the action's thread. */
    void onResult(List<@Nullable Object> result) {}

    @Override
    public final List<Integer> jobIds() {
        return List.copyOf(jobs);
    }

    @Override
    public final boolean cancel(boolean mayInterrupt) {
        return super.cancel(true);
    }
}
