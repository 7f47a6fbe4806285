package dev.iskra.driver;

import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.hadoop.Configurations;
import dev.iskra.engine.task.ApplicationRuntime;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * The application's Hadoop settings: site files on its class path, then {@code spark.hadoop.*}, then what it has set
 * in {@link #configuration}. Hadoop is not loaded unless there are such files or that is asked for.
 */
public final class HadoopSetup {
    private final ApplicationRuntime runtime;
    private @Nullable Configuration configuration;
    private @Nullable HadoopSettings initial;

    HadoopSetup(ApplicationRuntime runtime) {
        this.runtime = runtime;
    }

    public synchronized Configuration configuration() {
        if (configuration == null) {
            configuration = Configurations.create(HadoopSettings.of(runtime.settings()), runtime.loader());
        }
        return configuration;
    }

    /** The settings as they are now. */
    public synchronized HadoopSettings snapshot() {
        if (configuration != null) {
            return Configurations.settingsOf(configuration);
        }
        if (initial == null) {
            initial = runtime.loader().getResource("core-site.xml") == null
                    ? HadoopSettings.of(runtime.settings())
                    : Configurations.settingsOf(configuration());
        }
        return initial;
    }

    /** The stores under the settings as they are now. */
    FileStores files() {
        return runtime.files().with(snapshot());
    }

    static String workingFolder() {
        return System.getProperty("user.dir");
    }
}
