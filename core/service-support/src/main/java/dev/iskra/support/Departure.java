package dev.iskra.support;

import dev.iskra.support.settings.Setting;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/**
 * A worker's orderly end: it takes no new work, waits until the scheduler has none left on it, and exits. SIGTERM starts
 * that, ahead of the JVM's shutdown, whose hooks would close what running tasks use. A second SIGTERM ends the wait.
 */
public final class Departure {
    public static final int TERMINATED = 143;

    /** Tells a supervisor that a new process would do better. */
    public static final int WORN_OUT = 75;

    private static final Logger LOG = LoggerFactory.getLogger(Departure.class);
    private static final Duration EXIT_LIMIT = Duration.ofSeconds(20);

    private final Duration limit;
    private final Runnable announce;
    private final Runnable lastDuty;
    private final AtomicBoolean begun = new AtomicBoolean();
    private final AtomicBoolean signalled = new AtomicBoolean();
    private final CountDownLatch drained = new CountDownLatch(1);
    private volatile int exitCode = WORN_OUT;

    /** {@code announce} tells the scheduler at once, and {@code lastDuty} runs if draining ends in time. */
    public Departure(Environment environment, Runnable announce, Runnable lastDuty) {
        limit = Binder.get(environment)
                .bind(Setting.DRAIN_TIMEOUT.key(), Duration.class)
                .orElse(Duration.ofMinutes(5));
        this.announce = announce;
        this.lastDuty = lastDuty;
    }

    /** By reflection, since the compiler warns of any use of the JDK's one way to take a signal. */
    public void beginAtSigterm() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::limitShutdown));
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            MethodHandle run = MethodHandles.lookup()
                    .findVirtual(Departure.class, "onSigterm", MethodType.methodType(void.class))
                    .bindTo(this);
            signal.getMethod("handle", signal, handler)
                    .invoke(
                            null,
                            signal.getConstructor(String.class).newInstance("TERM"),
                            MethodHandleProxies.asInterfaceInstance(
                                    handler, MethodHandles.dropArguments(run, 0, signal)));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot take SIGTERM", e);
        }
    }

    public void begin(String reason, int exitCode) {
        if (!begun.getAndSet(true)) {
            LOG.warn("Draining, for up to {} s: {}", limit.toSeconds(), reason);
            new Thread(() -> leave(exitCode), "iskra-departure").start();
        }
    }

    public boolean hasBegun() {
        return begun.get();
    }

    /** The scheduler's word. */
    public void drained() {
        drained.countDown();
    }

    @SuppressWarnings("UnusedMethod")
    private void onSigterm() {
        if (signalled.getAndSet(true)) {
            exit(TERMINATED);
        } else {
            begin("SIGTERM", TERMINATED);
        }
    }

    private void leave(int code) {
        try {
            announce.run();
            if (drained.await(limit.toMillis(), TimeUnit.MILLISECONDS)) {
                lastDuty.run();
            }
        } catch (InterruptedException | RuntimeException e) {
            LOG.warn("Leaving without having drained", e);
        }
        exit(code);
    }

    private void exit(int code) {
        exitCode = code;
        System.exit(code);
    }

    /** Whoever asked for the exit, another shutdown hook, which may be a job's, must not keep the process alive. */
    private void limitShutdown() {
        CompletableFuture.delayedExecutor(EXIT_LIMIT.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                .execute(() -> Runtime.getRuntime().halt(exitCode));
    }
}
