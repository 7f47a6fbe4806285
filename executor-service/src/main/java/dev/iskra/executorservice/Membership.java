package dev.iskra.executorservice;

import dev.iskra.engine.blocks.BlockDirectory;
import dev.iskra.engine.memory.Memory;
import dev.iskra.engine.memory.MemoryBudget;
import dev.iskra.engine.memory.SpillFolder;
import dev.iskra.engine.task.CurrentApplication;
import dev.iskra.engine.task.TaskPool;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Order;
import dev.iskra.support.Feeds;
import dev.iskra.support.Inbox;
import dev.iskra.support.OwnAddress;
import dev.iskra.support.WorkFolder;
import dev.iskra.support.WorkerId;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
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
    private final TaskPool pool;
    private @Nullable MessageListenerContainer orders;
    private int epoch;

    Membership(
            Inbox inbox,
            Feeds feeds,
            BlockDirectory directory,
            ApplicationHost host,
            Environment environment,
            WorkFolder work,
            MeterRegistry metrics)
            throws IOException {
        CurrentApplication.becomeExecutor(id);
        this.inbox = inbox;
        this.feeds = feeds;
        this.directory = directory;
        this.environment = environment;
        slots = environment.getProperty(
                "iskra.executor.slots", Integer.class, Runtime.getRuntime().availableProcessors());
        if (slots < 1) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING, "iskra.executor.slots is " + slots + ".", "Set it to 1 or more.");
        }
        MemoryBudget budget = MemoryBudget.halfOfHeap();
        pool = new TaskPool(id, slots, new Memory(budget, new SpillFolder(work.fresh("spill")), slots), host);
        Gauge.builder("iskra.executor.slots", () -> slots).register(metrics);
        Gauge.builder("iskra.executor.tasks.held", pool::heldTasks).register(metrics);
        Gauge.builder("iskra.executor.memory", budget::used).baseUnit("bytes").register(metrics);
    }

    @Override
    public synchronized void start() {
        orders = feeds.followOrders(id, this::obey);
        join();
    }

    @Override
    public void stop() {
        MessageListenerContainer stopping;
        synchronized (this) {
            stopping = orders;
            orders = null;
            pool.reportExits();
            inbox.send(new Input.ExecutorLeft(id));
        }
        if (stopping != null) {
            stopping.stop();
        }
        pool.close();
    }

    @Override
    public synchronized boolean isRunning() {
        return orders != null;
    }

    @Scheduled(fixedDelay = Input.Tick.PERIOD_MILLIS)
    synchronized void heartbeat() {
        if (isRunning()) {
            inbox.send(pool.heartbeat(epoch));
        }
    }

    private void obey(Order order) {
        if (order instanceof Order.BlockServers servers) {
            directory.update(servers.servers());
        } else if (order instanceof Order.Evicted evicted) {
            rejoin(evicted.epoch());
        } else {
            pool.accept(order);
        }
    }

    private synchronized void rejoin(int evictedEpoch) {
        if (evictedEpoch == epoch && isRunning()) {
            LOG.warn("The scheduler has declared this executor lost; it drops its tasks and joins anew");
            pool.dropAll();
            join();
        }
    }

    private void join() {
        OwnAddress address = OwnAddress.of(environment);
        inbox.send(new Input.ExecutorJoined(
                id, ++epoch, address.host() + ":" + address.port(), address.machineNames(), slots));
        LOG.info("Joining as {} with {} slots", id, slots);
    }
}
