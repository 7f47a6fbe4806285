package dev.iskra.tests.deploy;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.support.settings.KafkaSettings;
import dev.iskra.support.settings.Setting;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.boot.convert.DurationStyle;
import org.springframework.core.env.Environment;
import org.springframework.util.unit.DataSize;

class ComposeTest extends ContainerChecks {
    private final Compose compose = Compose.read();

    @Override
    Container container(Program program) {
        Compose.Service service = service(program);
        assertThat(Program.startedBy(service.command())).isEqualTo(program);
        return new Container(
                program,
                nameOf(program),
                service.environment(),
                Map.of(),
                DataSize.parse(service.memLimit().replace("g", "GB").replace("m", "MB"))
                        .toBytes(),
                DurationStyle.detectAndParse(requireNonNullElse(service.stopGracePeriod(), "10s")),
                service.volumes().stream()
                        .map(volume -> volume.substring(volume.indexOf(':') + 1))
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void itRunsTheImageWithoutPrivileges(Program program) {
        Compose.Service service = service(program);
        assertThat(Sources.ROOT
                        .resolve(Compose.FILE)
                        .resolveSibling(service.build().context())
                        .resolve(service.build().dockerfile()))
                .isRegularFile();
        assertThat(service.readOnly()).isTrue();
        assertThat(service.capDrop()).containsExactly("ALL");
        assertThat(service.securityOpt()).containsExactly("no-new-privileges:true");
    }

    /** A worn-out executor and a failed scheduler exit, and count on it. */
    @Test
    void everyServiceIsRestarted() {
        assertThat(compose.services())
                .allSatisfy((name, service) -> assertThat(service.restart()).isNotNull());
    }

    @ParameterizedTest
    @EnumSource
    void itsHealthIsItsReadiness(Program program) {
        String url = "http://127.0.0.1:" + container(program).port() + healthPath("readiness");
        assertThat(service(program).healthcheck().test()).containsExactly("CMD", "curl", "-fsS", url);
        assertThat(new Dockerfile().all("RUN")).anyMatch(command -> command.matches(".*apt-get install [^&]* curl .*"));
    }

    @Test
    void onlyTheGatewayIsPublishedAndOnLoopback() {
        int port = container(Program.GATEWAY).port();
        compose.services()
                .forEach((name, service) -> assertThat(service.ports())
                        .as(name)
                        .isEqualTo(name.equals("gateway") ? List.of("127.0.0.1:" + port + ":" + port) : null));
    }

    @Test
    void executorsShareNoAddressAndNoWorkFolder() {
        assertThat(Setting.ADVERTISED_HOST.isSetIn(container(Program.EXECUTOR).environment()))
                .isFalse();
        // A volume with no name is made anew for each container.
        assertThat(service(Program.EXECUTOR).volumes()).contains("/tmp");
        assertThat(container(Program.EXECUTOR).get(Setting.WORK_FOLDER)).startsWith("/tmp/");
    }

    @ParameterizedTest
    @EnumSource
    void itsStoreIsTheSharedVolumeWhichItsUserOwns(Program program) {
        String store = container(program).get(Setting.STORE);
        assertThat(service(program).volumes()).contains("store:" + store);
        Dockerfile image = new Dockerfile();
        String owner = image.all("USER").get(0).replace(":", " -g ");
        assertThat(image.all("RUN"))
                .anyMatch(command -> command.matches(".*install -d -o " + owner + "[^&]* " + store + "( .*)?"));
    }

    @Test
    void everyVolumeAndDependencyIsDeclared() {
        for (Compose.Service service : compose.services().values()) {
            assertThat(service.volumes().stream()
                            .filter(volume -> volume.contains(":"))
                            .map(volume -> volume.split(":", 2)[0]))
                    .isSubsetOf(compose.volumes().keySet());
            assertThat(
                            service.dependsOn() == null
                                    ? Set.<String>of()
                                    : service.dependsOn().keySet())
                    .isSubsetOf(compose.services().keySet());
        }
    }

    @Test
    void whatAWorkerNeedsToDrainStopsAfterIt() {
        assertThat(service(Program.EXECUTOR).dependsOn())
                .containsKeys("kafka", nameOf(Program.SCHEDULER), nameOf(Program.BLOCK), nameOf(Program.GATEWAY));
        assertThat(service(Program.BLOCK).dependsOn()).containsKeys("kafka", nameOf(Program.SCHEDULER));
    }

    @ParameterizedTest
    @EnumSource
    void theBrokerLetsItIn(Program program) {
        Container container = container(program);
        Map<String, String> broker = compose.services().get("kafka").environment();
        Map<String, Object> client = KafkaSettings.asSprings(container.environment());
        String servers = container.get(Setting.KAFKA_SERVERS);
        assertThat(servers).startsWith("kafka:");
        assertThat(broker)
                .containsEntry("KAFKA_ADVERTISED_LISTENERS", "CLIENT://" + servers)
                .containsEntry(
                        "KAFKA_SASL_ENABLED_MECHANISMS", (String) client.get("spring.kafka.properties.sasl.mechanism"));
        assertThat(broker.get("KAFKA_LISTENERS"))
                .matches("CLIENT://" + servers.substring("kafka".length()) + ",CONTROLLER://127\\.0\\.0\\.1:\\d+");
        assertThat(broker.get("KAFKA_LISTENER_SECURITY_PROTOCOL_MAP"))
                .startsWith("CLIENT:" + client.get("spring.kafka.security.protocol") + ",");
        assertThat(broker.get("KAFKA_LISTENER_NAME_CLIENT_PLAIN_SASL_JAAS_CONFIG"))
                .endsWith(" user_%s=\"%s\";".formatted(container.get(Setting.KAFKA_USER), Container.SECRET));
    }

    @Test
    void theBrokerIsOfTheVersionThatIsTested() {
        String version =
                Sources.find("<kafka.version>(.*)<", Sources.text("pom.xml")).get(0);
        assertThat(compose.services().get("kafka").image()).isEqualTo("apache/kafka:" + version);
    }

    @Test
    void theDatabaseLetsTheCatalogIn() {
        Environment catalog = container(Program.CATALOG).environment();
        String user = catalog.getRequiredProperty("spring.datasource.username");
        // The image names its database after its user.
        assertThat(catalog.getProperty("spring.datasource.url")).isEqualTo("jdbc:postgresql://postgres:5432/" + user);
        assertThat(compose.services().get("postgres").environment())
                .isEqualTo(Map.of("POSTGRES_USER", user, "POSTGRES_PASSWORD", Container.SECRET));
    }

    @Test
    void theGuideMakesEachVariable() {
        List<String> made = List.of(Sources.find("for name in ([A-Z_ ]+);", Sources.text("docs/deploying.md"))
                .get(0)
                .split(" ", -1));
        assertThat(Sources.find("\\$\\{(\\w+)", Sources.text(Compose.FILE))).hasSameElementsAs(made);
    }

    private Compose.Service service(Program program) {
        return compose.services().get(nameOf(program));
    }

    private static String nameOf(Program program) {
        return program == Program.GATEWAY ? "gateway" : program.word() + "-service";
    }
}
