package dev.iskra.gateway.batches;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The body of Livy's {@code POST /batches}. Batches run as the platform's user, whatever {@code proxyUser} says. */
record LivyRequest(
        @Nullable String file,
        @Nullable String className,
        @Nullable String proxyUser,
        @Nullable String name,
        @Nullable String queue,
        @Nullable String driverMemory,
        @Nullable String executorMemory,
        @Nullable Integer driverCores,
        @Nullable Integer executorCores,
        @Nullable Integer numExecutors,
        List<String> args,
        List<String> jars,
        List<String> pyFiles,
        List<String> files,
        List<String> archives,
        Map<String, String> conf) {
    BatchRequest toBatch() {
        if (file == null) {
            throw Refusals.invalid("The request names no file.");
        }
        if (!pyFiles.isEmpty()) {
            throw Refusals.invalid("Iskra runs jars only, so it takes no pyFiles.");
        }
        Map<String, String> settings = new TreeMap<>(conf);
        put(settings, "spark.executor.memory", executorMemory);
        put(settings, "spark.driver.cores", driverCores);
        put(settings, "spark.executor.cores", executorCores);
        put(settings, "spark.executor.instances", numExecutors);
        return new BatchRequest(
                file,
                className,
                args,
                name,
                settings,
                Map.of(),
                jars,
                files,
                archives,
                queue,
                driverMemory,
                null,
                null,
                null);
    }

    private static void put(Map<String, String> settings, String key, @Nullable Object value) {
        if (value != null) {
            settings.put(key, value.toString());
        }
    }
}
