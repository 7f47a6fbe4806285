package dev.iskra.tests.shipping;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What an operator has before Iskra: an authority, three brokers with SCRAM over TLS, HDFS and PostgreSQL. */
final class Surroundings {
    static final List<String> BROKERS = List.of("kafka-1", "kafka-2", "kafka-3");
    static final List<String> HOSTS =
            Stream.concat(BROKERS.stream(), Stream.of("hdfs", "postgres")).toList();
    static final String KAFKA_PASSWORD = "kafka-secret";
    static final String DATABASE_PASSWORD = "database-secret";

    private static final String JAVA = System.getProperty("java.home") + "/bin/java";

    final List<Daemon> brokers = new ArrayList<>();

    /** Leaves ca.crt, and NAME.crt and NAME.key for {@code kafka} and {@code iskra}, in {@code keys}. */
    Surroundings(Network network, Path keys, Path home) throws Exception {
        Bash.run(keys, """
                new() { openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=$1 -keyout $1.key -out $1.crt "${@:2}"; }
                signed() { new $1 -CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE -addext subjectAltName=$2; }
                new ca
                signed kafka DNS:kafka-1,DNS:kafka-2,DNS:kafka-3
                signed iskra DNS:gateway,DNS:catalog,DNS:workers.iskra
                cat kafka.key kafka.crt > kafka.pem
                """);
        for (String broker : BROKERS) {
            brokers.add(startBroker(network, broker, keys, home));
        }
        Daemon hdfs = network.start(
                "hdfs",
                Map.of(),
                List.of(
                        JAVA,
                        "-Xmx512m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        HdfsHost.class.getName(),
                        "hdfs"));
        Daemon postgres = startPostgres(network);
        for (Daemon broker : brokers) {
            broker.awaitUntil(() -> broker.log().contains("Kafka Server started"));
        }
        hdfs.awaitUntil(() -> hdfs.log().contains("ready"));
        postgres.awaitUntil(() -> postgres.log().contains("ready to accept connections"));
    }

    private static Daemon startBroker(Network network, String host, Path keys, Path home) throws IOException {
        int id = BROKERS.indexOf(host) + 1;
        Files.writeString(network.diskOf(host).resolve("server.properties"), """
                node.id=%1$d
                process.roles=%2$s
                listeners=CLIENT://%3$s:9093,BROKER://%3$s:9094%4$s
                controller.quorum.voters=1@kafka-1:9095
                controller.listener.names=CONTROLLER
                inter.broker.listener.name=BROKER
                listener.security.protocol.map=CLIENT:SASL_SSL,BROKER:PLAINTEXT,CONTROLLER:PLAINTEXT
                sasl.enabled.mechanisms=SCRAM-SHA-512
                listener.name.client.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;
                ssl.keystore.type=PEM
                ssl.keystore.location=%5$s/kafka.pem
                log.dirs=%6$s/kafka
                offsets.topic.num.partitions=2
                log.cleaner.dedupe.buffer.size=8388608
                """.formatted(
                        id,
                        id == 1 ? "broker,controller" : "broker",
                        host,
                        id == 1 ? ",CONTROLLER://kafka-1:9095" : "",
                        keys,
                        network.disk()));
        return network.start(host, Map.of(), List.of("bash", "-ec", """
                export CLASSPATH=$(sed "s|lib/|$1/lib/|g" "$1/lib/classpaths/broker")
                "$0" kafka.tools.StorageTool format -t iskraTestClusterId0000 -c server.properties --add-scram "SCRAM-SHA-512=[name=iskra,password=$2]"
                exec "$0" -Xmx400m -XX:+UseSerialGC kafka.Kafka server.properties
                """, JAVA, home.toString(), KAFKA_PASSWORD));
    }

    private static Daemon startPostgres(Network network) throws Exception {
        Bash.run(network.diskOf("postgres"), "chown -R nobody .");
        List<String> command = new ArrayList<>(Bash.UNPRIVILEGED);
        command.addAll(List.of("bash", "-ec", """
                for programs in /usr/lib/postgresql/*/bin; do PATH=$programs:$PATH; done
                echo "$0" > password
                initdb -D database -U iskra -A scram-sha-256 --pwfile=password -E UTF8 --locale=C --no-sync
                echo 'host all all samenet scram-sha-256' >> database/pg_hba.conf
                exec postgres -D database -F -h postgres -k ''
                """, DATABASE_PASSWORD));
        return network.start("postgres", Map.of(), command);
    }
}
