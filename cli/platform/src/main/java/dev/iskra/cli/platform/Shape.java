package dev.iskra.cli.platform;

import dev.iskra.cli.submit.MemorySize;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a platform is made of.
 *
 * @param kafka the user's broker, or null for the embedded one
 * @param pools the absolute path of the allocation file, if any
 * @param sources the prefixes of the addresses that batches may name
 */
record Shape(
        int executors,
        int cores,
        MemorySize executorMemory,
        int schedulers,
        int blockServers,
        int port,
        @Nullable String kafka,
        @Nullable String pools,
        List<String> sources) {
    Shape onPort(int chosen) {
        return new Shape(executors, cores, executorMemory, schedulers, blockServers, chosen, kafka, pools, sources);
    }

    Shape withExecutors(int count) {
        return new Shape(count, cores, executorMemory, schedulers, blockServers, port, kafka, pools, sources);
    }

    int countOf(Role role) {
        return switch (role) {
            case EXECUTOR -> executors;
            case SCHEDULER -> schedulers;
            case BLOCK -> blockServers;
            case BROKER -> kafka == null ? 1 : 0;
            case CATALOG, GATEWAY -> 1;
        };
    }

    List<String> asOptions() {
        List<String> options = new ArrayList<>(List.of(
                "--executors=" + executors,
                "--cores=" + cores,
                "--executor-memory=" + executorMemory,
                "--port=" + port));
        if (schedulers > 1) {
            options.add("--schedulers=" + schedulers);
        }
        if (blockServers > 1) {
            options.add("--block-servers=" + blockServers);
        }
        if (kafka != null) {
            options.add("--kafka=" + kafka);
        }
        if (pools != null) {
            options.add("--pools=" + pools);
        }
        sources.forEach(source -> options.add("--allow=" + source));
        return options;
    }
}
