package dev.iskra.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsCheckTest {
    @Test
    void findsTheKeysWithNoEffect() {
        Settings settings = new Settings(Map.of(
                "spark.master",
                "local",
                "spark.hadoop.fs.defaultFS",
                "file:///",
                "spark.ui.enabled",
                "false",
                "spark.authenticate",
                "false",
                "own.key",
                "1",
                "spark.executorEnv.LANG",
                "C",
                "iskra.text.charst",
                "UTF-8",
                "spark.shuffle.compress",
                "false"));

        assertThat(SettingsCheck.idleKeys(settings))
                .containsExactly("iskra.text.charst", "spark.executorEnv.LANG", "spark.shuffle.compress");
    }

    @ParameterizedTest
    @CsvSource({
        "spark.io.encryption.enabled,true",
        "spark.authenticate,TRUE",
        "spark.ssl.enabled,true",
        "spark.ssl.rpc.enabled,yes",
        "spark.kerberos.keytab,me.keytab"
    })
    void aProtectionThatIsNotGivenStopsTheStart(String key, String value) {
        Settings settings = new Settings(Map.of("spark.master", "local", key, value));

        assertThatThrownBy(() -> Driver.start(settings, getClass().getClassLoader()))
                .hasMessageContaining(key + " asks for a protection");
    }

    @Test
    void theManualListsExactlyTheHonouredKeys() throws IOException {
        Pattern key = Pattern.compile("`((?:spark|iskra)\\.[^`]+)`");
        List<String> listed = Files.readAllLines(Path.of("../../docs/configuration.md")).stream()
                .dropWhile(line -> !line.equals("## A job's settings"))
                .skip(1)
                .takeWhile(line -> !line.startsWith("## "))
                .filter(line -> line.startsWith("|"))
                .flatMap(row -> key.matcher(row.split("\\|", 3)[1]).results())
                .map(match -> match.group(1))
                .toList();

        assertThat(listed).containsExactlyInAnyOrderElementsOf(SettingsCheck.HONOURED);
    }
}
