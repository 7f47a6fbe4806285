package dev.iskra.executorservice.drivers;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.support.AccessToken;
import dev.iskra.support.DurableStore;
import dev.iskra.support.Inbox;
import dev.iskra.support.WorkFolder;
import dev.iskra.support.settings.Setting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.core.env.Environment;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Runs the drivers that the scheduler seats here. One JVM of the default shape is kept started for the next. */
@Component
@EnableConfigurationProperties(DriverSettings.class)
public final class DriverSlots {
    private static final Logger LOG = LoggerFactory.getLogger(DriverSlots.class);
    private static final long LAST_LOGS_WAIT_MILLIS = 3_000;

    private final DriverSettings settings;
    private final ObjectProvider<DurableStore> store;
    private final String token;
    private final Map<String, String> login;
    private final Inbox inbox;
    private final Path folder;
    private final Map<Seat, DriverRun> runs = new HashMap<>();
    private @Nullable DriverJvm spare;
    private boolean closed;

    private record Seat(int batch, int attempt) {}

    DriverSlots(
            DriverSettings settings,
            ObjectProvider<DurableStore> store,
            AccessToken token,
            Inbox inbox,
            Environment environment,
            WorkFolder work)
            throws IOException {
        this.settings = settings;
        this.store = store;
        this.token = token.secret();
        login = Map.of(
                "ISKRA_TOKEN",
                token.secret(),
                "ISKRA_TLS_CA",
                Setting.TLS_CA.isSetIn(environment)
                        ? Setting.TLS_CA.fileIn(environment).toString()
                        : "");
        this.inbox = inbox;
        folder = work.fresh("drivers");
        if (settings.slots() > 0) {
            store.getObject(); // A missing setting stops the start.
        }
    }

    public int slots() {
        return settings.slots();
    }

    public synchronized void start(Order.StartDriver order) {
        if (closed) {
            return;
        }
        Seat seat = new Seat(order.batch(), order.attempt());
        DriverRun run = new DriverRun(order, settings, store.getObject(), token);
        runs.put(seat, run);
        Thread thread =
                new Thread(() -> run.run(this::take, report -> ended(seat, report)), "iskra-batch-" + order.batch());
        thread.setDaemon(true);
        thread.start();
    }

    public void stop(Order.StopDriver order) {
        DriverRun run;
        synchronized (this) {
            run = runs.get(new Seat(order.batch(), order.attempt()));
        }
        if (run != null) {
            run.stop(false);
        }
    }

    /** For when the scheduler has given these drivers up, and so ignores their reports. */
    public void dropAll() {
        List<DriverRun> dropped;
        synchronized (this) {
            dropped = List.copyOf(runs.values());
        }
        dropped.forEach(run -> run.stop(true));
    }

    /** Also replaces one that has died. Called on a timer, so that it does not compete with a driver's own start. */
    @Scheduled(initialDelay = 2_000, fixedDelay = 2_000)
    synchronized void keepSpare() {
        try {
            if (spare != null && (closed || !spare.isAlive())) {
                spare.close();
                spare = null;
            }
            if (spare == null && !closed && settings.slots() > 0) {
                spare = new DriverJvm(settings, login, folder, DriverJvm.Shape.DEFAULT);
            }
        } catch (IOException e) {
            LOG.warn("Cannot keep a spare driver: {}", e.toString());
        }
    }

    /** Kills the drivers, and waits a moment for the ends of their logs. */
    public void close() {
        synchronized (this) {
            closed = true;
        }
        dropAll();
        keepSpare();
        long deadline = System.currentTimeMillis() + LAST_LOGS_WAIT_MILLIS;
        try {
            synchronized (this) {
                while (!runs.isEmpty() && System.currentTimeMillis() < deadline) {
                    wait(LAST_LOGS_WAIT_MILLIS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private DriverJvm take(DriverJvm.Shape shape) throws IOException {
        synchronized (this) {
            DriverJvm ready = spare;
            if (ready != null && ready.isAlive() && shape.equals(DriverJvm.Shape.DEFAULT)) {
                spare = null;
                return ready;
            }
        }
        return new DriverJvm(settings, login, folder, shape);
    }

    private synchronized void ended(Seat seat, Input.DriverEnded report) {
        runs.remove(seat);
        inbox.send(report);
        notifyAll();
    }
}
