package dev.iskra.gateway.drivers;

import dev.iskra.engine.blocks.BlockDirectory;
import dev.iskra.engine.blocks.BlocksUnavailableException;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Roster;
import dev.iskra.support.Inbox;
import java.time.Duration;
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

    private final Inbox inbox;
    private final BlockDirectory directory = new BlockDirectory();
    private final Set<String> callers = ConcurrentHashMap.newKeySet();
    private volatile @Nullable Heard heard;

    private record Heard(Roster roster, long nanos) {}

    Platform(Inbox inbox) {
        this.inbox = inbox;
    }

    @GetMapping("/api/v1/platform")
    Roster roster() {
        Heard last = heard;
        if (last == null || System.nanoTime() - last.nanos() > ROSTER_LIFE_NANOS) {
            throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, "No scheduler is answering.");
        }
        return last.roster();
    }

    BlockServer blockServer(String id) {
        try {
            return directory.find(id);
        } catch (BlocksUnavailableException e) {
            // The roster may be a heartbeat behind, so the caller does well to try again.
            throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, e.getMessage());
        }
    }

    void update(Roster roster) {
        directory.update(roster.blockServers());
        heard = new Heard(roster, System.nanoTime());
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
}
