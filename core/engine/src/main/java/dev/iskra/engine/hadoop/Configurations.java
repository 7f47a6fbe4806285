package dev.iskra.engine.hadoop;

import dev.iskra.engine.files.HadoopSettings;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.mapred.JobConf;

/** Turns Hadoop's configurations into settings that travel, and back. */
public final class Configurations {
    private static final String BUFFER_BYTES = "io.file.buffer.size";
    private static final Set<String> DEFAULTS = Set.of(
            "core-default.xml", "hdfs-default.xml", "hdfs-rbf-default.xml", "mapred-default.xml", "yarn-default.xml");

    static {
        // Each adds its site files to every configuration, which would otherwise depend on what has run before.
        HdfsConfiguration.init();
        JobConf unused = new JobConf(false);
    }

    private Configurations() {}

    /** Hadoop's defaults, then the site files that the loader has, then the settings. */
    public static Configuration create(HadoopSettings settings, ClassLoader loader) {
        Configuration configuration = new Configuration();
        configuration.setClassLoader(loader);
        if (isDefault(configuration, BUFFER_BYTES)) {
            configuration.set(BUFFER_BYTES, "65536", "core-default.xml");
        }
        apply(settings, configuration);
        return configuration;
    }

    public static HadoopSettings settingsOf(Configuration configuration) {
        Map<String, String> values = new HashMap<>();
        for (Map.Entry<String, String> property : configuration) {
            if (!isDefault(configuration, property.getKey())) {
                values.put(property.getKey(), property.getValue());
            }
        }
        return new HadoopSettings(values);
    }

    static boolean isDefault(Configuration configuration, String key) {
        String[] sources = configuration.getPropertySources(key);
        return sources != null && sources.length == 1 && DEFAULTS.contains(sources[0]);
    }

    static void apply(HadoopSettings settings, Configuration target) {
        // In order, so that a mapreduce.* key overrules its older mapred.* name.
        new TreeMap<>(settings.asMap()).forEach(target::set);
    }
}
