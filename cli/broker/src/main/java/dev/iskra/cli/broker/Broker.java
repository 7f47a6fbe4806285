package dev.iskra.cli.broker;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/** The broker as a process: FOLDER PORT CONTROLLER_PORT, with the login in the environment. */
public final class Broker {
    private Broker() {}

    public static void main(String[] args) {
        try {
            EmbeddedBroker broker = EmbeddedBroker.start(
                    Path.of(args[0]),
                    Integer.parseInt(args[1]),
                    Integer.parseInt(args[2]),
                    variable("ISKRA_KAFKA_USER"),
                    variable("ISKRA_KAFKA_PASSWORD"),
                    variable("ISKRA_KAFKA_SUBMITTER_PASSWORD"),
                    System.getenv().getOrDefault("ISKRA_KAFKA_PREFIX", "iskra"));
            Runtime.getRuntime().addShutdownHook(new Thread(broker::close, "stop-broker"));
        } catch (Exception e) {
            LoggerFactory.getLogger(Broker.class).error("The broker cannot start", e);
            System.exit(1); // Threads of a half-started broker would keep the process alive.
        }
    }

    private static String variable(String name) {
        return requireNonNull(System.getenv(name), name + " is not set");
    }
}
