package dev.iskra.cli.platform;

import dev.iskra.cli.submit.MemorySize;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a platform is made of.
 *
 * @param kafka the user's broker, or null for the embedded one
 */
record Shape(
        int executors,
        int cores,
        MemorySize executorMemory,
        int port,
        @Nullable String kafka) {
    Shape onPort(int chosen) {
        return new Shape(executors, cores, executorMemory, chosen, kafka);
    }

    List<String> asOptions() {
        List<String> options = new ArrayList<>(List.of(
                "--executors=" + executors,
                "--cores=" + cores,
                "--executor-memory=" + executorMemory,
                "--port=" + port));
        if (kafka != null) {
            options.add("--kafka=" + kafka);
        }
        return options;
    }
}
