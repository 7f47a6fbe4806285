package dev.iskra.cli.platform;

import dev.iskra.engine.blocks.Access;
import dev.iskra.engine.blocks.Http;
import dev.iskra.protocol.Roster;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Asks a platform's processes how they are. */
final class Probe {
    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    private final Layout layout;
    private final Http http;

    Probe(Layout layout, String token) {
        this.layout = layout;
        http = new Http(new Access(token, null), TIMEOUT, Duration.ZERO);
    }

    boolean isHealthy(Layout.Place place) {
        try {
            if (place.role() == Role.BROKER) {
                Ports.knock(place.address());
            } else {
                http.call("GET", place.url() + "/actuator/health", null);
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Null unless the gateway is up and has lately heard from the scheduler. */
    @Nullable
    Roster roster() {
        try {
            String gateway = layout.the(Role.GATEWAY).url();
            return JsonMapper.shared().readValue(http.call("GET", gateway + "/api/v1/platform", null), Roster.class);
        } catch (IOException | JacksonException e) {
            return null;
        }
    }

    /** Says what keeps the platform from being whole, or returns null. */
    @Nullable
    String lack() {
        for (Layout.Place place : layout.places()) {
            if (!isHealthy(place)) {
                return place.name() + " does not answer";
            }
        }
        return lackIn(roster());
    }

    /** Workers are told apart by their ports, since the roster may still list those of a platform that was killed. */
    @Nullable
    String lackIn(@Nullable Roster roster) {
        if (roster == null) {
            return "the gateway has not heard from the scheduler";
        }
        for (Layout.Place executor : layout.all(Role.EXECUTOR)) {
            if (roster.executors().stream().noneMatch(member -> member.host().equals(executor.address()))) {
                return executor.name() + " has not joined the scheduler";
            }
        }
        for (Layout.Place blocks : layout.all(Role.BLOCK)) {
            if (roster.blockServers().stream().noneMatch(server -> server.url().equals(blocks.url()))) {
                return blocks.name() + " has not joined the scheduler";
            }
        }
        return null;
    }
}
