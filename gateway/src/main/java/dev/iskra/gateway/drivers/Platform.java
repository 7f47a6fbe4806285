package dev.iskra.gateway.drivers;

import dev.iskra.engine.blocks.Access;
import dev.iskra.engine.blocks.BlockDirectory;
import dev.iskra.engine.blocks.BlocksUnavailableException;
import dev.iskra.engine.blocks.Http;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Roster;
import dev.iskra.support.Inbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** What the gateway knows of the platform. Its heartbeats renew drivers' leases, and each is answered by a roster. */
@RestController
final class Platform {
    private static final long ROSTER_LIFE_NANOS = Duration.ofSeconds(5).toNanos();

    private static final long ROSTER_WAIT_MILLIS = 3_000;

    private final Inbox inbox;
    private final Http blockClient;
    private final BlockDirectory directory = new BlockDirectory();
    private final Set<String> callers = ConcurrentHashMap.newKeySet();
    private volatile @Nullable Heard heard;

    private record Heard(Roster roster, long nanos) {}

    Platform(Inbox inbox, Access access) {
        blockClient = new Http(access, Duration.ofSeconds(50), Duration.ZERO);
        this.inbox = inbox;
    }

    @GetMapping("/api/v1/platform")
    Roster roster() {
        Heard last = heard;
        if (last == null || isSchedulerAway()) {
            throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, "No scheduler is answering.");
        }
        return last.roster();
    }

    boolean isSchedulerAway() {
        Heard last = heard;
        return last == null || System.nanoTime() - last.nanos() > ROSTER_LIFE_NANOS;
    }

    /** It gives up on the servers that the scheduler has. */
    Http blockClient() {
        return blockClient;
    }

    BlockServer blockServer(String id) {
        // The roster may be a heartbeat behind, so only a newer one can say that the server has gone.
        for (boolean fresh = false; ; fresh = true) {
            try {
                return directory.find(id);
            } catch (BlocksUnavailableException e) {
                if (fresh || !awaitRoster()) {
                    boolean gone = fresh && !roster().blockServers().isEmpty();
                    throw new ResponseStatusException(
                            gone ? HttpStatus.GONE : HttpStatus.SERVICE_UNAVAILABLE, e.getMessage());
                }
            }
        }
    }

    synchronized void update(Roster roster) {
        List<BlockServer> all = new ArrayList<>(roster.blockServers());
        all.addAll(roster.handedOver());
        directory.update(all);
        blockClient.restrictTo(all);
        heard = new Heard(roster, System.nanoTime());
        notifyAll();
    }

    void renewLease(String application) {
        callers.add(application);
    }

    @Scheduled(fixedDelay = Input.Tick.PERIOD_MILLIS)
    void heartbeat() {
        List<String> renewed = List.copyOf(callers);
        renewed.forEach(callers::remove);
        inbox.send(new Input.GatewayHeartbeat(renewed));
    }

    @SuppressWarnings({"ReferenceEquality", "WaitNotInLoop"}) // Waking early only makes the caller try again.
    private synchronized boolean awaitRoster() {
        Heard before = heard;
        try {
            wait(ROSTER_WAIT_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return heard != before;
    }
}
