package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import dev.iskra.tests.Engines.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The HBase example writes and reads a table of three regions in a real HBase. */
@Tag("full")
@ExtendWith(Engines.Shared.class)
class HBaseIT {
    private static Running server;
    private static Map<String, String> environment;

    @BeforeAll
    static void startHBase(Engines engines) throws Exception {
        Path port = engines.newFolder().resolve("port");
        List<String> arguments = new ArrayList<>();
        for (String opened : List.of(
                "java.nio",
                "sun.nio.ch",
                "java.lang",
                "java.lang.reflect",
                "java.util",
                "java.util.concurrent",
                "jdk.internal.misc")) {
            arguments.add("--add-opens=java.base/" + opened + "=ALL-UNNAMED");
        }
        arguments.addAll(List.of("dev.iskra.tests.hbase.HBaseServer", port.toString(), "LOCAL", "PLATFORM"));
        server = Servers.start("tests/hbase-server", port.getParent(), arguments);
        Servers.awaitReady(server, () -> Files.exists(port));
        environment = Servers.withSiteFile(
                engines,
                "hbase-site.xml",
                Map.of(
                        "hbase.zookeeper.quorum",
                        "127.0.0.1",
                        "hbase.zookeeper.property.clientPort",
                        Files.readString(port)));
    }

    @AfterAll
    static void stopHBase() throws IOException {
        server.close();
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void writesAndReadsATable(Place place, Engines engines) throws Exception {
        Path text = Files.writeString(engines.newFolder().resolve("text"), "to be or not to be\n".repeat(1000));
        Path jar = Checkout.current().root().resolve("examples/hbase/target/dist/iskra-hbase-example.jar");

        Finished job = engines.run(
                place, environment, jar, "dev.iskra.examples.hbase.WordTable", text.toString(), place.name());

        assertThat(job.requireSuccess().output().lines())
                .containsExactly("be\t2000", "not\t1000", "or\t1000", "to\t2000");
    }
}
