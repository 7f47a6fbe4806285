package dev.iskra.cli.broker;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** A one-node KRaft broker in this JVM. It listens on loopback only, and both of its ports want SASL/PLAIN. */
public final class EmbeddedBroker implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w-]+");

    private final KafkaRaftServer server;
    private final int port;

    private EmbeddedBroker(KafkaRaftServer server, int port) {
        this.server = server;
        this.port = port;
    }

    /** Returns once clients can connect. What an earlier broker left in {@code folder} is kept. */
    public static EmbeddedBroker start(
            Path folder,
            int port,
            int controllerPort,
            String user,
            String password,
            String submitterPassword,
            String prefix)
            throws Exception {
        if (!Stream.of(user, password, submitterPassword).allMatch(PLAIN_WORD.asMatchPredicate())) {
            throw new IllegalArgumentException("The broker's user and password may hold only letters, digits, - and _");
        }
        String logs = folder.toAbsolutePath().toString();
        if (logs.contains(",")) {
            throw new IllegalArgumentException("Kafka would split " + logs + " at its comma");
        }
        if (!Files.exists(folder.resolve("meta.properties"))) {
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream()))
                    .setNodeId(1)
                    .setClusterId(Uuid.randomUuid().toString())
                    .addDirectory(logs)
                    .setMetadataLogDirectory(logs)
                    .setControllerListenerName("CONTROLLER")
                    .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                    .run();
        }
        Properties settings = fixedSettings();
        settings.setProperty("log.dirs", logs);
        settings.setProperty("controller.quorum.voters", "1@" + HOST + ":" + controllerPort);
        settings.setProperty(
                "listeners", "CLIENT://" + HOST + ":" + port + ",CONTROLLER://" + HOST + ":" + controllerPort);
        settings.setProperty("advertised.listeners", "CLIENT://" + HOST + ":" + port);
        String login =
                "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"%1$s\" password=\"%2$s\" user_%1$s=\"%2$s\""
                        .formatted(user, password);
        settings.setProperty(
                "listener.name.client.plain.sasl.jaas.config",
                login + " user_" + SubmitterRights.USER + "=\"" + submitterPassword + "\";");
        settings.setProperty("listener.name.controller.plain.sasl.jaas.config", login + ";");
        settings.setProperty("super.users", "User:" + user);
        KafkaRaftServer server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
        server.startup();
        SubmitterRights.grant(HOST + ":" + port, login + ";", prefix);
        return new EmbeddedBroker(server, port);
    }

    /** The value of a client's {@code bootstrap.servers}. */
    public String servers() {
        return HOST + ":" + port;
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
    }

    private static Properties fixedSettings() throws IOException {
        Properties settings = new Properties();
        try (InputStream file = requireNonNull(EmbeddedBroker.class.getResourceAsStream("broker.properties"))) {
            settings.load(file);
        }
        return settings;
    }
}
