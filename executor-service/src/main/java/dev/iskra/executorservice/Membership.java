package dev.iskra.executorservice;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.blocks.Access;
import dev.iskra.engine.blocks.BlockDirectory;
import dev.iskra.engine.blocks.Http;
import dev.iskra.engine.memory.Memory;
import dev.iskra.engine.memory.MemoryBudget;
import dev.iskra.engine.memory.SpillFolder;
import dev.iskra.engine.task.CurrentApplication;
import dev.iskra.engine.task.ExitCall;
import dev.iskra.engine.task.JvmClocks;
import dev.iskra.engine.task.TaskPool;
import dev.iskra.executorservice.drivers.DriverSlots;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.support.Departure;
import dev.iskra.support.Feeds;
import dev.iskra.support.Inbox;
import dev.iskra.support.OwnAddress;
import dev.iskra.support.WorkFolder;
import dev.iskra.support.WorkerId;
import dev.iskra.support.settings.Setting;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.env.Environment;
import org.springframework.kafka.listener.MessageListenerContainer;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** This process as one of the scheduler's executors: it joins, takes orders, sends heartbeats and leaves. */
@Component
final class Membership implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(Membership.class);

    private final String id = WorkerId.create("executor");
    private final Inbox inbox;
    private final Feeds feeds;
    private final BlockDirectory directory;
    private final Environment environment;
    private final int slots;
    private final long memoryBytes;
    private final TaskPool pool;
    private final Access access;
    private final Http http;
    private final StrayThreads strays;
    private final DriverSlots drivers;
    private final Departure departure;
    private final Duration killTimeout;
    private @Nullable MessageListenerContainer orders;
    private @Nullable OwnAddress ownAddress;
    private int epoch;

    Membership(
            Inbox inbox,
            Feeds feeds,
            BlockDirectory directory,
            ApplicationHost host,
            Access access,
            Http http,
            StrayThreads strays,
            DriverSlots drivers,
            Environment environment,
            WorkFolder work,
            MeterRegistry metrics)
            throws IOException {
        CurrentApplication.becomeExecutor(id);
        this.inbox = inbox;
        this.feeds = feeds;
        this.directory = directory;
        this.environment = environment;
        this.access = access;
        this.http = http;
        this.strays = strays;
        this.drivers = drivers;
        departure = new Departure(environment, this::heartbeat, () -> {});
        killTimeout = Binder.get(environment)
                .bind(Setting.EXECUTOR_KILL_TIMEOUT.key(), Duration.class)
                .orElse(Duration.ofSeconds(15));
        slots = Integer.parseInt(Setting.EXECUTOR_SLOTS.in(
                environment, Integer.toString(Runtime.getRuntime().availableProcessors())));
        MemoryBudget budget = MemoryBudget.halfOfHeap();
        memoryBytes = budget.limit();
        JvmClocks.loadNow();
        Memory memory = new Memory(budget, new SpillFolder(work.fresh("spill")), slots);
        pool = new TaskPool(id, slots, memory, host);
        Gauge.builder("iskra.executor.slots", () -> slots).register(metrics);
        Gauge.builder("iskra.executor.tasks.held", pool::heldTasks).register(metrics);
        Gauge.builder("iskra.executor.cache", memory::cachedBytes)
                .baseUnit("bytes")
                .register(metrics);
        Gauge.builder("iskra.executor.memory.limit", budget::limit)
                .baseUnit("bytes")
                .register(metrics);
        Gauge.builder("iskra.executor.memory", budget::used).baseUnit("bytes").register(metrics);
    }

    @Override
    public synchronized void start() {
        ownAddress = OwnAddress.of(environment, access);
        orders = feeds.followOrders(id, this::obey);
        departure.beginAtSigterm();
        join();
    }

    @Override
    public void stop() {
        MessageListenerContainer stopping;
        synchronized (this) {
            stopping = orders;
            orders = null;
            StackTraceElement stray = pool.reportExits() || departure.hasBegun() ? null : ExitCall.inAnyThread();
            inbox.send(stray == null ? new Input.ExecutorLeft(id) : new Input.ExecutorExiting(id, stray.toString()));
        }
        if (stopping != null) {
            stopping.stop();
        }
        pool.dropAll();
        drivers.close();
    }

    @Override
    public synchronized boolean isRunning() {
        return orders != null;
    }

    @Scheduled(fixedDelay = Input.Tick.PERIOD_MILLIS)
    synchronized void heartbeat() {
        if (orders == null) {
            return;
        }
        if (!orders.isRunning() || inbox.isBroken()) {
            LOG.error("Halting: a thread that talks to Kafka has died, most likely for lack of memory");
            Runtime.getRuntime().halt(Departure.WORN_OUT);
        }
        inbox.send(pool.heartbeat(epoch));
        if (departure.hasBegun()) {
            inbox.send(new Input.Draining(id));
        }
        String stuck = pool.stuckTask(killTimeout);
        if (stuck != null) {
            departure.begin("only a restart can stop " + stuck, Departure.WORN_OUT);
        } else if (strays.areTooMany()) {
            departure.begin(
                    "only a restart can stop the threads that ended applications have left", Departure.WORN_OUT);
        }
    }

    TaskPool pool() {
        return pool;
    }

    private void obey(Order order) {
        if (order instanceof Order.BlockServers servers) {
            directory.update(servers.servers());
            http.restrictTo(servers.servers());
        } else if (order instanceof Order.OfferDriver offer) {
            inbox.send(new Input.DriverAccepted(id, offer.batch()));
        } else if (order instanceof Order.StartDriver start) {
            drivers.start(start);
        } else if (order instanceof Order.StopDriver stop) {
            drivers.stop(stop);
        } else if (order instanceof Order.Drained) {
            departure.drained();
        } else if (order instanceof Order.Evicted evicted) {
            rejoin(evicted.epoch());
        } else {
            pool.accept(order);
        }
    }

    private synchronized void rejoin(int evictedEpoch) {
        if (evictedEpoch == epoch && isRunning()) {
            LOG.warn("The scheduler has declared this executor lost; it drops its tasks and joins anew");
            drivers.dropAll();
            pool.dropAll();
            join();
        }
    }

    private void join() {
        OwnAddress address = requireNonNull(ownAddress);
        inbox.send(new Input.ExecutorJoined(
                id, ++epoch, address.authority(), address.machineNames(), slots, drivers.slots(), memoryBytes));
        LOG.info("Joining as {} with {} slots", id, slots);
    }
}
