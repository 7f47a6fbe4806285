package dev.iskra.cli.platform;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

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

    /** Fails if the gateway's port is taken. */
    static Layout choose(Shape shape) throws IOException {
        List<Role> roles = new ArrayList<>();
        if (shape.kafka() == null) {
            roles.add(Role.BROKER);
        }
        roles.addAll(Role.SERVICES);
        try (Ports ports = new Ports()) {
            int gateway = ports.reserve(shape.port());
            List<Place> places = new ArrayList<>();
            for (Role role : roles) {
                for (int n = 1; n <= (role == Role.EXECUTOR ? shape.executors() : 1); n++) {
                    places.add(new Place(role, role.processName(n), role == Role.GATEWAY ? gateway : ports.reserve(0)));
                }
            }
            return new Layout(shape.onPort(gateway), places, ports.reserve(0));
        }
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

    String kafkaServers() {
        return shape.kafka() != null ? shape.kafka() : the(Role.BROKER).address();
    }
}
