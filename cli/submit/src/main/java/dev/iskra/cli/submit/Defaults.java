package dev.iskra.cli.submit;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The settings that a user has beside the command line: in the environment and in spark-defaults.conf. */
record Defaults(Map<String, String> environment) {
    private static final Map<String, String> VARIABLES = Map.of(
            "MASTER", "spark.master",
            "DEPLOY_MODE", "spark.submit.deployMode",
            "SPARK_DRIVER_MEMORY", "spark.driver.memory",
            "SPARK_EXECUTOR_MEMORY", "spark.executor.memory",
            "SPARK_EXECUTOR_CORES", "spark.executor.cores");

    /** Null in a JVM that no script started, unless SPARK_CONF_DIR is set. The folder need not exist. */
    @Nullable
    Path folder() {
        String named = environment.getOrDefault("SPARK_CONF_DIR", "");
        if (!named.isEmpty()) {
            return Path.of(named);
        }
        Installation installation = Installation.find();
        return installation == null ? null : installation.root().resolve("conf");
    }

    Map<String, String> ofEnvironment() {
        Map<String, String> settings = new TreeMap<>();
        settings.put("spark.master", "local[*]");
        settings.put("spark.submit.deployMode", "client");
        for (Map.Entry<String, String> variable : VARIABLES.entrySet()) {
            String value = environment.getOrDefault(variable.getKey(), "");
            if (!value.isEmpty()) {
                settings.put(variable.getValue(), value);
            }
        }
        return settings;
    }

    Map<String, String> ofFile() {
        Path folder = folder();
        Path file = folder == null ? null : folder.resolve("spark-defaults.conf");
        return file != null && file.toFile().exists() ? PropertiesFile.read(file) : Map.of();
    }
}
