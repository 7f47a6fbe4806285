package dev.iskra.cli.platform;

import com.sun.management.OperatingSystemMXBean;
import dev.iskra.cli.submit.CommandException;
import dev.iskra.cli.submit.MemorySize;
import dev.iskra.engine.AllocationFile;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Routes;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code iskra up}. Null stands for one that was not given. */
final class PlatformOptions {
    static final int MAX_EXECUTORS = 64;

    private static final int MAX_REPLICAS = 8;
    private static final int MAX_CORES = 1024;
    private static final int MAX_PORT = 0xFFFF;
    private static final long MIN_DEFAULT_MEBIBYTES = 512;

    /** Above this a JVM's references double in size. */
    private static final long MAX_DEFAULT_MEBIBYTES = 30 << 10;

    @Option(names = "--executors", paramLabel = "N", description = "How many executors. Default: 2.")
    @Nullable
    Integer executors;

    @Option(
            names = "--cores",
            paramLabel = "N",
            description = "Task slots of each executor. Default: its share of the cores.")
    @Nullable
    Integer cores;

    @Option(
            names = "--executor-memory",
            paramLabel = "SIZE",
            description = "Heap of each executor, like 4g. Default: its share of 40%% of the memory.")
    @Nullable
    MemorySize executorMemory;

    @Option(
            names = "--schedulers",
            paramLabel = "N",
            description = "How many schedulers, all but one standing by. Default: 1.")
    @Nullable
    Integer schedulers;

    @Option(names = "--block-servers", paramLabel = "N", description = "How many block servers. Default: 1.")
    @Nullable
    Integer blockServers;

    @Option(
            names = "--pools",
            paramLabel = "FILE",
            description = "The pools that --queue names, as in Spark's fairscheduler.xml.")
    @Nullable
    Path pools;

    @Option(
            names = "--allow",
            paramLabel = "PREFIX",
            description =
                    "A folder or URI under which batches may name jars and files. May be repeated. Default: none.")
    List<String> sources = new ArrayList<>();

    @Option(names = "--port", paramLabel = "P", description = "The gateway's port; 0 takes a free one. Default: 7077.")
    @Nullable
    Integer port;

    @Option(
            names = "--kafka",
            paramLabel = "HOST:PORT",
            description =
                    "A broker to use instead of the embedded one. Its login, if any, is read from ISKRA_KAFKA_USER and ISKRA_KAFKA_PASSWORD.")
    @Nullable
    String kafka;

    /** Checks the options and fills in the defaults. */
    Shape shape() {
        int count = within("--executors", executors == null ? 2 : executors, 1, MAX_EXECUTORS);
        int slots = cores == null ? (Runtime.getRuntime().availableProcessors() + count - 1) / count : cores;
        long memory = ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize() >> 20;
        long share = Math.max(MIN_DEFAULT_MEBIBYTES, Math.min(MAX_DEFAULT_MEBIBYTES, memory * 2 / 5 / count));
        if (kafka != null) {
            Ports.addressOf(kafka);
        }
        Path poolsFile = pools;
        if (poolsFile != null) {
            try {
                AllocationFile.read(() -> Files.newInputStream(poolsFile), poolsFile.toString(), true);
            } catch (IskraException e) {
                throw CommandException.misuse(String.valueOf(e.getMessage()));
            }
        }
        return new Shape(
                count,
                within("--cores", slots, 1, MAX_CORES),
                executorMemory == null ? new MemorySize(share) : executorMemory,
                within("--schedulers", schedulers == null ? 1 : schedulers, 1, MAX_REPLICAS),
                within("--block-servers", blockServers == null ? 1 : blockServers, 1, MAX_REPLICAS),
                within("--port", port == null ? Routes.DEFAULT_PORT : port, 0, MAX_PORT),
                kafka,
                poolsPath(),
                absoluteSources());
    }

    /** Whether a running platform has all that was asked for. */
    boolean areMetBy(Shape running) {
        return (executors == null || executors == running.executors())
                && (cores == null || cores == running.cores())
                && (executorMemory == null || executorMemory.equals(running.executorMemory()))
                && (schedulers == null || schedulers == running.schedulers())
                && (blockServers == null || blockServers == running.blockServers())
                && (pools == null || Objects.equals(poolsPath(), running.pools()))
                && running.sources().containsAll(absoluteSources())
                && (port == null || port == 0 || port == running.port())
                && (kafka == null || kafka.equals(running.kafka()));
    }

    private List<String> absoluteSources() {
        return sources.stream()
                .map(source -> source.matches("[\\w+.-]+:/.*")
                        ? source
                        : Path.of(source).toAbsolutePath().normalize().toString())
                .toList();
    }

    private @Nullable String poolsPath() {
        return pools == null ? null : pools.toAbsolutePath().normalize().toString();
    }

    static int within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw CommandException.misuse(option + " must be from " + least + " to " + most + ", not " + value + ".");
        }
        return value;
    }
}
