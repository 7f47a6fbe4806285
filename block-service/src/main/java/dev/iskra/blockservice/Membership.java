package dev.iskra.blockservice;

import dev.iskra.engine.blocks.Access;
import dev.iskra.engine.blocks.BlockStore;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.support.Departure;
import dev.iskra.support.DurableStore;
import dev.iskra.support.Feeds;
import dev.iskra.support.Inbox;
import dev.iskra.support.OwnAddress;
import dev.iskra.support.WorkerId;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.env.Environment;
import org.springframework.kafka.listener.MessageListenerContainer;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** This process as one of the scheduler's block servers: it sends heartbeats, and frees what it is told to. */
@Component
final class Membership implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(Membership.class);

    /** Readers get this long to hear who has taken over. */
    private static final long LINGER_MILLIS = 2_000;

    private final String id = WorkerId.create("blocks");
    private final Inbox inbox;
    private final Feeds feeds;
    private final BlockStore store;
    private final Blobs blobs;
    private final Environment environment;
    private final Access access;
    private final DurableStore durable;
    private final Departure departure;
    private @Nullable MessageListenerContainer orders;
    private @Nullable BlockServer server;
    private boolean handedOver;

    Membership(
            Inbox inbox,
            Feeds feeds,
            BlockStore store,
            Blobs blobs,
            DurableStore durable,
            Environment environment,
            Access access) {
        this.access = access;
        this.durable = durable;
        departure = new Departure(environment, this::heartbeat, this::handOver);
        this.inbox = inbox;
        this.feeds = feeds;
        this.store = store;
        this.blobs = blobs;
        this.environment = environment;
    }

    String id() {
        return id;
    }

    @Override
    public synchronized void start() {
        server = new BlockServer(id, OwnAddress.of(environment, access).url());
        orders = feeds.followOrders(id, this::obey);
        departure.beginAtSigterm();
        heartbeat();
    }

    @Override
    public synchronized void stop() {
        if (orders != null) {
            inbox.send(new Input.BlockServerLeft(id));
            orders.stop();
            orders = null;
        }
    }

    @Override
    public synchronized boolean isRunning() {
        return orders != null;
    }

    @Scheduled(fixedDelay = Input.Tick.PERIOD_MILLIS)
    synchronized void heartbeat() {
        if (server != null && isRunning() && !handedOver) {
            Set<String> applications = new TreeSet<>(store.applications());
            applications.addAll(blobs.applications());

            inbox.send(new Input.BlockServerHeartbeat(server, List.copyOf(applications)));
            if (departure.hasBegun()) {
                inbox.send(new Input.Draining(id));
            }
        }
    }

    private void handOver() {
        try {
            List<String> applications = store.applications();
            for (String application : applications) {
                blobs.takeIn(application, store.names(application, id));
            }
            synchronized (this) {
                handedOver = true;
                inbox.send(new Input.HandedOver(id));
            }
            Thread.sleep(applications.isEmpty() ? 0 : LINGER_MILLIS);
        } catch (IOException | InterruptedException e) {
            LOG.warn("Cannot hand over the blocks, so they will be computed again", e);
        }
    }

    private void obey(Order order) {
        try {
            if (order instanceof Order.Release release) {
                for (int group : release.groups()) {
                    store.drop(release.application(), group);
                    blobs.delete(release.application(), group);
                }
            } else if (order instanceof Order.CloseApplication close) {
                store.drop(close.application());
                blobs.delete(close.application());
            } else if (order instanceof Order.DropJar drop) {
                durable.delete(JarController.nameOf(drop.hash()));
            } else if (order instanceof Order.Drained) {
                departure.drained();
            }
        } catch (IOException e) {
            // The application stays in the heartbeats, so the order to close it comes again.
            LOG.warn("Cannot delete blobs", e);
        }
    }
}
