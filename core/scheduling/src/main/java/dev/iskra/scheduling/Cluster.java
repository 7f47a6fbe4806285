package dev.iskra.scheduling;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Order;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The live executors and block servers, and the attempts that each executor holds. */
final class Cluster {
    private static final int SILENT_TICKS_UNTIL_LOST = 10;

    private final Outbox outbox;
    private final Collection<Application> applications;
    private final Map<String, Executor> executors = new LinkedHashMap<>();
    private final NavigableSet<Executor> byLoad = new TreeSet<>(Executor::compareByLoad);
    private final Map<String, Server> servers = new LinkedHashMap<>();

    private static final class Server {
        final BlockServer address;
        int silence;

        /** A task could not reach it since its last heartbeat. */
        boolean suspect;

        Server(BlockServer address) {
            this.address = address;
        }
    }

    Cluster(Outbox outbox, Collection<Application> applications) {
        this.outbox = outbox;
        this.applications = applications;
    }

    void restore(Snapshot snapshot, Map<String, Application> byId) {
        for (Snapshot.OfExecutor saved : snapshot.executors()) {
            Executor executor = new Executor(saved.joined());
            executor.silence = saved.silence();
            executor.dying.addAll(saved.dying());
            for (Snapshot.OfAttempt attempt : saved.attempts()) {
                Stage stage = requireNonNull(byId.get(attempt.application())).stage(attempt.stage());
                assign(executor, new Attempt(attempt.id(), stage, attempt.partition()));
            }
            byLoad.remove(executor);
            executor.lastAttempt = saved.lastAttempt();
            byLoad.add(executor);
            executors.put(executor.id, executor);
        }
        for (Snapshot.OfBlockServer saved : snapshot.blockServers()) {
            Server server = new Server(saved.server());
            server.silence = saved.silence();
            server.suspect = saved.suspect();
            servers.put(saved.server().id(), server);
        }
    }

    List<Snapshot.OfBlockServer> snapshotBlockServers() {
        return servers.values().stream()
                .map(server -> new Snapshot.OfBlockServer(server.address, server.silence, server.suspect))
                .toList();
    }

    Collection<Executor> executors() {
        return executors.values();
    }

    @Nullable
    Executor executor(String id) {
        return executors.get(id);
    }

    @Nullable
    Executor leastBusyWithRoomFor(Stage stage, boolean mayQueue) {
        for (Executor executor : byLoad) {
            if (executor.hasRoomFor(stage, mayQueue)) {
                return executor;
            }
            if (!mayQueue || executor.load() >= executor.slots * stage.tasksPerSlot()) {
                break; // The rest are fuller still.
            }
        }
        return null;
    }

    int slots() {
        int slots = 0;
        for (Executor executor : executors.values()) {
            slots += executor.slots;
        }
        return slots;
    }

    void add(Executor executor) {
        executors.put(executor.id, executor);
        byLoad.add(executor);
        outbox.order(executor.id, new Order.BlockServers(blockServers()));
    }

    void remove(Executor executor) {
        executors.remove(executor.id);
        byLoad.remove(executor);
        applications.forEach(application -> application.forget(executor.id));
    }

    void assign(Executor executor, Attempt attempt) {
        byLoad.remove(executor);
        executor.attempts.put(attempt.id(), attempt);
        executor.lastAttempt = attempt.id();
        byLoad.add(executor);
        attempt.stage().pending.clear(attempt.partition());
        attempt.stage().application.runningTasks++;
    }

    /** Frees the attempt's slot. Returns it, unless it was killed or is unknown; its task is then not pending. */
    @Nullable
    Attempt unassign(Executor executor, long id) {
        byLoad.remove(executor);
        executor.dying.remove(id);
        Attempt attempt = executor.attempts.remove(id);
        byLoad.add(executor);
        if (attempt != null) {
            attempt.stage().application.runningTasks--;
        }
        return attempt;
    }

    void killAttemptsOf(Stage stage) {
        for (Executor executor : executors.values()) {
            for (Attempt attempt : List.copyOf(executor.attempts.values())) {
                if (attempt.stage() == stage) {
                    // The load stays the same, and so does the executor's place in the order.
                    executor.attempts.remove(attempt.id());
                    executor.dying.add(attempt.id());
                    stage.application.runningTasks--;
                    stage.pending.set(attempt.partition());
                    outbox.order(executor.id, new Order.Kill(attempt.id()));
                }
            }
        }
    }

    /** Tells all who may hold data of the application. */
    void tellWorkers(Application application, Order order) {
        application.informed.forEach(executor -> outbox.order(executor, order));
        servers.keySet().forEach(server -> outbox.order(server, order));
    }

    /** Returns the executors that have now been silent for too long. */
    List<String> ageExecutors() {
        List<String> lost = new ArrayList<>();
        for (Executor executor : executors.values()) {
            if (++executor.silence > SILENT_TICKS_UNTIL_LOST) {
                lost.add(executor.id);
            }
        }
        return lost;
    }

    List<BlockServer> blockServers() {
        List<BlockServer> addresses = new ArrayList<>();
        for (Server server : servers.values()) {
            addresses.add(server.address);
        }
        return addresses;
    }

    boolean hasBlockServer(String id) {
        return servers.containsKey(id);
    }

    List<String> writableBlockServers() {
        List<String> writable = new ArrayList<>();
        for (Server server : servers.values()) {
            if (!server.suspect) {
                writable.add(server.address.id());
            }
        }
        return writable;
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
            return List.of();
        }
        List<String> replaced =
                removeBlockServers(server -> server.address.url().equals(address.url()));
        servers.put(address.id(), new Server(address));
        announceBlockServers();
        return replaced;
    }

    void removeBlockServer(String id) {
        if (servers.remove(id) != null) {
            announceBlockServers();
        }
    }

    /** Removes and returns the block servers that have now been silent for too long. */
    List<String> ageBlockServers() {
        List<String> lost = removeBlockServers(server -> ++server.silence > SILENT_TICKS_UNTIL_LOST);
        if (!lost.isEmpty()) {
            announceBlockServers();
        }
        return lost;
    }

    private List<String> removeBlockServers(Predicate<Server> gone) {
        List<String> removed = new ArrayList<>();
        for (Server server : servers.values()) {
            if (gone.test(server)) {
                removed.add(server.address.id());
            }
        }
        removed.forEach(servers::remove);
        return removed;
    }

    private void announceBlockServers() {
        Order order = new Order.BlockServers(blockServers());
        for (String executor : executors.keySet()) {
            outbox.order(executor, order);
        }
    }
}
