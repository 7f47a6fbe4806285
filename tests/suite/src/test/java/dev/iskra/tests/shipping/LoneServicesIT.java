package dev.iskra.tests.shipping;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class LoneServicesIT {
    @TempDir
    Path folder;

    @Test
    void aClientNeedNotStayWithOneGateway() throws Exception {
        Path text = Files.writeString(folder.resolve("text"), "to be or not to be");
        try (LoneServices platform = new LoneServices(folder, Map.of("ISKRA_STORE", folder + "/store"))) {
            platform.start();
            int port = LoneServices.freePort();
            Daemon second = platform.run("lone-gateway-2", "gateway", port);
            second.awaitUntil(() -> second.log().contains("Started "));

            try (Balancer both = new Balancer(List.of(platform.gatewayPort(), port))) {
                String master = "iskra://127.0.0.1:" + both.port();
                platform.submit(
                                "--master",
                                master,
                                "--deploy-mode",
                                "cluster",
                                "--class",
                                "dev.iskra.tests.jobs.CountWords",
                                Checkout.current().jar("tests/jobs"),
                                text,
                                "catalog://words")
                        .requireSuccess();
                int before = both.connections();

                assertThat(platform.submit(
                                        "--master", master, Checkout.current().jar("examples"), "catalog://words")
                                .requireSuccess()
                                .output())
                        .isEqualTo("2\t1\n2\t2\n1\tbe\n1\tnot\n1\tor\n1\tto\n");
                assertThat(both.connections() - before).isGreaterThan(1);
            }
        }
    }

    @Test
    void theSettingsFileIsReadHoweverItWasSaved() throws Exception {
        String line = "iskra.kafka.mechanism=données";

        for (String saved : List.of(line, "\uFEFF" + line + " \r\n", "\uFEFF# Ours\r\n" + line)) {
            assertThat(refusalOf(saved, UTF_8)).contains("iskra.kafka.mechanism is 'données'");
        }
        for (Charset other : List.of(ISO_8859_1, UTF_16)) {
            assertThat(refusalOf(line, other)).contains("iskra.properties is not in UTF-8");
        }
    }

    private String refusalOf(String settings, Charset charset) throws Exception {
        Files.writeString(folder.resolve("iskra.properties"), settings, charset);
        try (Daemon service = new Daemon(
                "refused",
                List.of(Checkout.current().root().resolve("bin/iskra").toString(), "run", "block"),
                Map.of("ISKRA_CONF_DIR", folder.toString(), "ISKRA_DATA", folder.toString()))) {
            assertThat(service.awaitExit()).isEqualTo(1);
            return service.log();
        }
    }
}
