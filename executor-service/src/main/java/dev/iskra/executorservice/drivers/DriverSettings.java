package dev.iskra.executorservice.drivers;

import dev.iskra.support.settings.Setting;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * How this executor runs batches' drivers.
 *
 * @param classPath that of spark-submit. Without it the executor runs no drivers
 * @param classArchive a class-data archive for that class path, used once it exists
 * @param home the folder that holds Iskra's bin/ and conf/
 * @param master the gateway, as {@code iskra://HOST:PORT}
 * @param maxFile the largest jar, file or archive that is fetched
 */
@ConfigurationProperties("iskra.drivers")
public record DriverSettings(
        @DefaultValue("2") int slots,
        @DefaultValue("") String classPath,
        @DefaultValue("") String classArchive,
        @DefaultValue("") String home,
        @DefaultValue("") String master,
        @DefaultValue("256MB") DataSize maxLog,
        @DefaultValue("4GB") DataSize maxFile) {
    public DriverSettings {
        slots = classPath.isBlank() ? 0 : slots;
        if (slots > 0 && master.isBlank()) {
            throw Setting.DRIVERS_MASTER.wrong("is not set, which it must be unless iskra.drivers.slots is 0", null);
        }
        if (slots > 0 && home.isBlank()) {
            throw Setting.DRIVERS_HOME.wrong("is not set", null);
        }
    }
}
