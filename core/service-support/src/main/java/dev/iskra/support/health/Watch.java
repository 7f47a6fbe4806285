package dev.iskra.support.health;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;

/**
 * The health of something that a service depends on. Anyone may ask for it, so it is looked at by one thread, not too
 * often, and a look that hangs holds up no answer.
 */
final class Watch implements HealthIndicator {
    private final String name;
    private final Look look;
    private final long freshNanos;
    private final long patienceNanos;
    private @Nullable CompletableFuture<Boolean> latest;
    private long begunNanos;
    private volatile @Nullable Boolean wasUp;

    /** Throws if it finds a fault. */
    interface Look {
        void take() throws Exception;
    }

    /** A look counts for {@code fresh}, and an answer waits as long for it. One that outlasts {@code patience} has failed. */
    Watch(String name, Duration fresh, Duration patience, Look look) {
        this.name = name;
        this.look = look;
        freshNanos = fresh.toNanos();
        patienceNanos = patience.toNanos();
    }

    @Override
    public Health health() {
        return (isUp() ? Health.up() : Health.down()).build();
    }

    private boolean isUp() {
        CompletableFuture<Boolean> current;
        long age;
        synchronized (this) {
            if (latest == null || (latest.isDone() && System.nanoTime() - begunNanos > freshNanos)) {
                begunNanos = System.nanoTime();
                latest = CompletableFuture.supplyAsync(this::takeLook, this::onOwnThread);
            }
            current = latest;
            age = System.nanoTime() - begunNanos;
        }
        boolean meanwhile = age < patienceNanos && Boolean.TRUE.equals(wasUp);
        return current.copy()
                .completeOnTimeout(meanwhile, Math.max(0, freshNanos - age), TimeUnit.NANOSECONDS)
                .join();
    }

    private boolean takeLook() {
        try {
            look.take();
            wasUp = true;
            return true;
        } catch (Exception e) {
            // The answer does not name the cause, since it needs no token.
            if (!Boolean.FALSE.equals(wasUp)) {
                LoggerFactory.getLogger(Watch.class).warn("Not ready, because of {}: {}", name, e.toString());
            }
            wasUp = false;
            return false;
        }
    }

    private void onOwnThread(Runnable task) {
        Thread thread = new Thread(task, "iskra-health");
        thread.setDaemon(true);
        thread.start();
    }
}
