package dev.iskra.tests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.batches.BatchSpec;
import dev.iskra.support.Departure;
import dev.iskra.support.security.Doors;
import dev.iskra.support.settings.KafkaSettings;
import dev.iskra.support.settings.Setting;
import dev.iskra.support.settings.SettingsCheck;
import dev.iskra.support.settings.TlsSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.boot.convert.DurationStyle;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.test.util.ReflectionTestUtils;

/** What the services need of any deployment. */
abstract class ContainerChecks {
    private static final long JVM_OVERHEAD_MEBIBYTES = 256;

    private static final List<String> OTHERS_KEYS = List.of(
            "path",
            "server.address",
            "spring.datasource.url",
            "spring.datasource.username",
            "spring.datasource.password");

    abstract Container container(Program program);

    /** The path of a probe, which must need no token. */
    static String healthPath(String group) {
        String path = "/actuator/health/" + group;
        assertThat((String[]) ReflectionTestUtils.getField(Doors.class, "HEALTH"))
                .contains(path);
        return path;
    }

    @ParameterizedTest
    @EnumSource
    void itsSettingsPassTheServicesOwnCheck(Program program) {
        ConfigurableEnvironment environment = container(program).environment();
        SettingsCheck.run(environment);
        Setting.STORE.requiredIn(environment);
        assertThat(SettingsCheck.boundAddress(environment).isAnyLocalAddress()).isTrue();
        assertThat(KafkaSettings.asSprings(environment).get("spring.kafka.security.protocol"))
                .isEqualTo(TlsSettings.isOn(environment) ? "SASL_SSL" : "SASL_PLAINTEXT");
    }

    /** The services themselves refuse only near misses among variables. */
    @ParameterizedTest
    @EnumSource
    void somethingReadsEachOfItsSettings(Program program) {
        List<String> keys = Stream.concat(Stream.of(Setting.values()).map(Setting::key), OTHERS_KEYS.stream())
                .toList();
        List<String> variables = new ArrayList<>(Sources.find("\\$\\{([A-Z_]+):", Sources.text(Program.LAUNCHER)));
        keys.forEach(key -> variables.add(key.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_")));
        assertThat(container(program).allVariables().keySet()).isSubsetOf(variables);
        assertThat(container(program).file().keySet()).isSubsetOf(keys);
    }

    @ParameterizedTest
    @EnumSource
    void itCanWriteWhereItWorks(Program program) {
        Container container = container(program);
        for (String folder : List.of("/tmp", container.get(Setting.WORK_FOLDER), container.get(Setting.DATA))) {
            assertThat(container.writable())
                    .as(folder)
                    .anyMatch(mount -> Path.of(folder).startsWith(mount));
        }
    }

    @ParameterizedTest
    @EnumSource
    void itsMemoryHoldsItsHeapAndItsDrivers(Program program) {
        Container container = container(program);
        long drivers = program == Program.EXECUTOR ? Long.parseLong(container.get(Setting.DRIVERS_SLOTS)) : 0;
        long beyondHeap = (container.memoryBytes() >> 20) * (100 - program.heapPercent()) / 100;
        assertThat(beyondHeap)
                .isGreaterThan(JVM_OVERHEAD_MEBIBYTES
                        + drivers * (BatchSpec.DEFAULT_MEMORY_MEBIBYTES + JVM_OVERHEAD_MEBIBYTES));
    }

    @ParameterizedTest
    @EnumSource(names = {"EXECUTOR", "BLOCK"})
    void aWorkerIsNotKilledWhileItDrains(Program program) {
        Container container = container(program);
        Duration drain = DurationStyle.detectAndParse(container.get(Setting.DRAIN_TIMEOUT));
        Duration exit = (Duration) ReflectionTestUtils.getField(Departure.class, "EXIT_LIMIT");
        assertThat(container.grace()).isGreaterThan(drain.plus(exit));
    }

    @Test
    void driversFindTheGateway() {
        Container gateway = container(Program.GATEWAY);
        String scheme = TlsSettings.isOn(gateway.environment()) ? "iskra+tls" : "iskra";
        assertThat(container(Program.EXECUTOR).get(Setting.DRIVERS_MASTER))
                .isEqualTo("%s://%s:%d", scheme, gateway.host(), gateway.port());
    }

    @Test
    void theGatewayFindsTheCatalog() {
        Container catalog = container(Program.CATALOG);
        assertThat(container(Program.GATEWAY).get(Setting.CATALOG_URL))
                .isEqualTo("%s://%s:%d", TlsSettings.scheme(catalog.environment()), catalog.host(), catalog.port());
    }

    /** Above all not the executors, which run users' code. */
    @ParameterizedTest
    @EnumSource
    void onlyTheCatalogHasTheDatabasesPassword(Program program) {
        assertThat(container(program).environment().getProperty("spring.datasource.password"))
                .isEqualTo(program == Program.CATALOG ? Container.SECRET : null);
    }

    @ParameterizedTest
    @EnumSource
    void itsSecretsAreTheOperatorsOwn(Program program) {
        assertThat(List.of(Setting.TOKEN, Setting.VIEWER_TOKEN, Setting.KAFKA_PASSWORD))
                .allSatisfy(secret -> assertThat(container(program).get(secret)).isEqualTo(Container.SECRET));
    }
}
