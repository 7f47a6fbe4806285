package dev.iskra.cli.platform;

import dev.iskra.protocol.SignInLink;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A platform's processes and their ports, which a restart keeps. The supervisor publishes it for other commands. */
record Layout(Shape shape, List<Place> places, int controllerPort) {
    record Place(Role role, String name, int port) {
        String address() {
            return Ports.HOST + ":" + port;
        }

        String url() {
            return "http://" + address();
        }
    }

    /** Fails if the gateway's port is taken. The others stay as they were if they can, for producers and scrapers. */
    static Layout choose(Shape shape, @Nullable Layout earlier) throws IOException {

        try (Ports ports = new Ports()) {
            int gateway = ports.reserve(shape.port());
            List<Place> places = new ArrayList<>();
            for (Role role : Role.values()) {
                for (int n = 1; n <= shape.countOf(role); n++) {
                    String name = role.processName(n);
                    int former = earlier == null ? 0 : earlier.portOf(name);
                    places.add(new Place(role, name, role == Role.GATEWAY ? gateway : ports.reserveOrOther(former)));
                }
            }
            return new Layout(shape.onPort(gateway), places, ports.reserve(0));
        }
    }

    /** Drops the last executors, or adds some under names that are not {@code taken}. */
    Layout withExecutors(int count, Set<String> taken) throws IOException {
        List<Place> executors = all(Role.EXECUTOR);
        List<Place> changed = new ArrayList<>(places);
        changed.removeAll(executors.subList(Math.min(count, executors.size()), executors.size()));
        try (Ports ports = new Ports()) {
            for (int n = 1, missing = count - executors.size(); missing > 0; n++) {
                if (!taken.contains(Role.EXECUTOR.processName(n))) {
                    changed.add(new Place(Role.EXECUTOR, Role.EXECUTOR.processName(n), ports.reserve(0)));
                    missing--;
                }
            }
        }
        return new Layout(shape.withExecutors(count), changed, controllerPort);
    }

    List<Place> all(Role role) {
        return places.stream().filter(place -> place.role() == role).toList();
    }

    Place the(Role role) {
        return all(role).get(0);
    }

    String master() {
        return "iskra://" + the(Role.GATEWAY).address();
    }

    String signInLink(String token) {
        return SignInLink.to(the(Role.GATEWAY).url(), token, Instant.now());
    }

    String kafkaServers() {
        return shape.kafka() != null ? shape.kafka() : the(Role.BROKER).address();
    }

    private int portOf(String name) {
        return places.stream()
                .filter(place -> place.name().equals(name))
                .mapToInt(Place::port)
                .findAny()
                .orElse(0);
    }
}
