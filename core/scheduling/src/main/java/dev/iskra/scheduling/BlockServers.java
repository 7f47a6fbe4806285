package dev.iskra.scheduling;

import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Order;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The live block servers, and those that have left their blocks to them. */
final class BlockServers {
    private final Outbox outbox;
    private final Cluster cluster;
    private final Map<String, Server> servers = new LinkedHashMap<>();

    /** By the server that has left, the applications that may still want its blocks. */
    private final Map<String, Set<String>> handedOver = new LinkedHashMap<>();

    private static final class Server {
        final BlockServer address;
        int silence;
        boolean draining;

        /** A task could not reach it since its last heartbeat. */
        boolean suspect;

        Server(BlockServer address) {
            this.address = address;
        }
    }

    BlockServers(Outbox outbox, Cluster cluster) {
        this.outbox = outbox;
        this.cluster = cluster;
    }

    void restore(Snapshot snapshot) {
        for (Snapshot.OfBlockServer saved : snapshot.blockServers()) {
            Server server = new Server(saved.server());
            server.silence = saved.silence();
            server.suspect = saved.suspect();
            server.draining = saved.draining();
            servers.put(saved.server().id(), server);
        }
        snapshot.handedOver().forEach((id, applications) -> handedOver.put(id, new LinkedHashSet<>(applications)));
    }

    List<Snapshot.OfBlockServer> snapshot() {
        return servers.values().stream()
                .map(server ->
                        new Snapshot.OfBlockServer(server.address, server.silence, server.suspect, server.draining))
                .toList();
    }

    Map<String, List<String>> snapshotHandedOver() {
        Map<String, List<String>> saved = new LinkedHashMap<>();
        handedOver.forEach((id, applications) -> saved.put(id, List.copyOf(applications)));
        return saved;
    }

    List<BlockServer> live() {
        List<BlockServer> addresses = new ArrayList<>();
        for (Server server : servers.values()) {
            addresses.add(server.address);
        }
        return addresses;
    }

    /** Those that have handed over, each at the address of a live one. */
    List<BlockServer> aliases() {
        List<BlockServer> live = live();
        List<BlockServer> aliases = new ArrayList<>();
        for (String id : live.isEmpty() ? Set.<String>of() : handedOver.keySet()) {
            aliases.add(
                    new BlockServer(id, live.get(aliases.size() % live.size()).url()));
        }
        return aliases;
    }

    Order directory() {
        List<BlockServer> all = live();
        all.addAll(aliases());
        return new Order.BlockServers(all);
    }

    boolean holdsItsBlocks(String id) {
        return servers.containsKey(id) || handedOver.containsKey(id);
    }

    List<String> writable() {
        List<String> writable = new ArrayList<>();
        for (Server server : servers.values()) {
            if (!server.suspect && !server.draining) {
                writable.add(server.address.id());
            }
        }
        return writable;
    }

    void tellAll(Order order) {
        servers.keySet().forEach(server -> outbox.order(server, order));
    }

    /** Returns whether this is news: the first complaint since the server's last heartbeat. */
    boolean suspect(String id) {
        Server server = servers.get(id);
        if (server == null || server.suspect) {
            return false;
        }
        server.suspect = true;
        return true;
    }

    /** Returns the servers that this one has replaced at its address. */
    List<String> heardFrom(BlockServer address) {
        Server known = servers.get(address.id());
        if (known != null) {
            known.silence = 0;
            known.suspect = false;
        }
        if (holdsItsBlocks(address.id())) {
            return List.of();
        }
        List<String> replaced = removeIf(server -> server.address.url().equals(address.url()));
        servers.put(address.id(), new Server(address));
        announce();
        return replaced;
    }

    void drain(String id) {
        Server server = servers.get(id);
        if (server == null) {
            return;
        }
        server.draining = true;
        if (cluster.executors().stream()
                .flatMap(executor -> executor.attempts.values().stream())
                .noneMatch(attempt -> attempt.blockServer().equals(id))) {
            outbox.order(id, new Order.Drained());
        }
    }

    void handOver(String id, Collection<String> applications) {
        if (servers.remove(id) != null) {
            if (!applications.isEmpty()) {
                handedOver.put(id, new LinkedHashSet<>(applications));
            }
            announce();
        }
    }

    void forget(String application) {
        handedOver.values().removeIf(applications -> applications.remove(application) && applications.isEmpty());
    }

    /** Returns whether it was live. */
    boolean remove(String id) {
        boolean wasLive = servers.remove(id) != null;
        if (wasLive) {
            announce();
        }
        return wasLive;
    }

    /** Removes and returns those that have now been silent for too long. */
    List<String> age() {
        List<String> lost = removeIf(server -> ++server.silence > Cluster.SILENT_TICKS_UNTIL_LOST);
        if (!lost.isEmpty()) {
            announce();
        }
        return lost;
    }

    private List<String> removeIf(Predicate<Server> gone) {
        List<String> removed = new ArrayList<>();
        for (Server server : servers.values()) {
            if (gone.test(server)) {
                removed.add(server.address.id());
            }
        }
        removed.forEach(servers::remove);
        return removed;
    }

    private void announce() {
        Order directory = directory();
        for (Executor executor : cluster.executors()) {
            outbox.order(executor.id, directory);
        }
    }
}
