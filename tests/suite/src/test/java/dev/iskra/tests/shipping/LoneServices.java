package dev.iskra.tests.shipping;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A platform on loopback whose services are started one by one from their variables, around a durable store. */
public final class LoneServices implements AutoCloseable {
    private static final String TOKEN = "lone-services";

    private final List<Daemon> daemons = new ArrayList<>();
    private final Map<String, String> variables;
    private final Path folder;
    private String master;

    public LoneServices(Path folder, Map<String, String> variables) {
        this.folder = folder;
        this.variables = new HashMap<>(variables);
    }

    public void start() throws Exception {
        Checkout checkout = Checkout.current();
        int kafka = freePort();
        int gateway = freePort();
        master = "iskra://127.0.0.1:" + gateway;
        variables.putAll(Map.of(
                "ISKRA_DATA",
                folder.toString(),
                "ISKRA_TOKEN",
                TOKEN,
                "ISKRA_KAFKA_SERVERS",
                "127.0.0.1:" + kafka,
                "ISKRA_KAFKA_USER",
                "iskra",
                "ISKRA_KAFKA_PASSWORD",
                "secret",
                "ISKRA_KAFKA_SUBMITTER_PASSWORD",
                "other",
                "ISKRA_DRIVERS_MASTER",
                master,
                "ISKRA_JAVA_OPTS",
                "-Xmx512m -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + folder));
        daemons.add(new Daemon(
                "lone-broker",
                List.of(
                        System.getProperty("java.home") + "/bin/java",
                        "-Xmx400m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        checkout.jar("cli/broker") + ":"
                                + Files.readString(checkout.root().resolve("cli/broker/target/classpath"))
                                        .strip(),
                        "dev.iskra.cli.broker.Broker",
                        folder.resolve("broker").toString(),
                        "" + kafka,
                        "" + freePort()),
                variables));
        for (String role : List.of("scheduler", "block", "executor", "gateway")) {
            run("lone-" + role, role, role.equals("gateway") ? gateway : 0);
        }
        for (Daemon service : daemons.subList(1, daemons.size())) {
            service.awaitUntil(() -> service.log().contains("Started "));
        }
    }

    int gatewayPort() {
        return URI.create(master).getPort();
    }

    /** Starts one more service, and does not wait for it. */
    Daemon run(String name, String role, int port) throws IOException {
        Daemon service = new Daemon(
                name,
                List.of(
                        Checkout.current().root().resolve("bin/iskra").toString(),
                        "run",
                        role,
                        "--server.port=" + port),
                variables);
        daemons.add(service);
        return service;
    }

    /** With nothing but the token in its environment. */
    public Finished submit(Object... arguments) throws Exception {
        return new Running(
                        Stream.concat(
                                        Stream.of(
                                                Checkout.current().root().resolve("bin/spark-submit"),
                                                "--master",
                                                master),
                                        Stream.of(arguments))
                                .map(String::valueOf)
                                .toList(),
                        Map.of("ISKRA_TOKEN", TOKEN, "ISKRA_DATA", folder.toString()),
                        folder)
                .await(Bash.LIMIT);
    }

    @Override
    public void close() {
        daemons.forEach(Daemon::close);
    }

    public static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
