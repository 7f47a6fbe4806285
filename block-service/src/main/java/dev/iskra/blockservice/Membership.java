package dev.iskra.blockservice;

import dev.iskra.engine.blocks.BlockStore;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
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

    private final String id = WorkerId.create("blocks");
    private final Inbox inbox;
    private final Feeds feeds;
    private final BlockStore store;
    private final Blobs blobs;
    private final Environment environment;
    private @Nullable MessageListenerContainer orders;

    Membership(Inbox inbox, Feeds feeds, BlockStore store, Blobs blobs, Environment environment) {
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
        orders = feeds.followOrders(id, this::obey);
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
        if (isRunning()) {
            Set<String> applications = new TreeSet<>(store.applications());
            applications.addAll(blobs.applications());
            OwnAddress address = OwnAddress.of(environment);
            BlockServer server = new BlockServer(id, "http://" + address.host() + ":" + address.port());
            inbox.send(new Input.BlockServerHeartbeat(server, List.copyOf(applications)));
        }
    }

    private void obey(Order order) {
        try {
            if (order instanceof Order.Release release) {
                for (int group : release.groups()) {
                    store.drop(release.application(), group);
                    if (BlockRef.isBlob(group)) {
                        blobs.delete(release.application(), group);
                    }
                }
            } else if (order instanceof Order.CloseApplication close) {
                store.drop(close.application());
                blobs.delete(close.application());
            }
        } catch (IOException e) {
            // The application stays in the heartbeats, so the order to close it comes again.
            LOG.warn("Cannot delete blobs", e);
        }
    }
}
