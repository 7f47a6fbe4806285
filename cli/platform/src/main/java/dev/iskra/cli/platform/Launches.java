package dev.iskra.cli.platform;

import dev.iskra.cli.archive.ClassArchive;
import dev.iskra.cli.submit.MemorySize;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The command line and environment of each process. Secrets go by environment, since anyone can read a command line. */
record Launches(Layout layout, DataFolder data, Code code) {
    /** These handle control messages: the quick compiler starts them sooner and leaves the cores to the executors. */
    private static final List<String> LIGHT =
            List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xms128m", "-Xmx1g", "-XX:+ExitOnOutOfMemoryError");

    ProcessBuilder of(Layout.Place place) throws IOException {
        Path work = data.work(place.name());
        List<String> command = new ArrayList<>(List.of(ClassArchive.java(), "-Ddev.iskra.process=" + place.name()));
        command.addAll(tuning(place.role()));
        command.addAll(List.of(
                "-XX:-UsePerfData",
                "-Xlog:disable",
                "-Djava.io.tmpdir=" + work,
                "--enable-native-access=ALL-UNNAMED",
                "-Dsun.misc.unsafe.memory.access=allow"));
        command.addAll(code.jvmOptions(place.role(), work));
        command.addAll(place.role() == Role.BROKER ? broker(place) : service(place, work));

        ProcessBuilder launch = new ProcessBuilder(command);
        // They would be meant for another platform. This one's ports are on loopback, and plain.
        launch.environment().keySet().removeIf(name -> name.startsWith("ISKRA_TLS_"));
        launch.environment().put("ISKRA_DATA", data.root().toString());
        launch.environment().put("ISKRA_TOKEN", data.token());
        launch.environment().put("ISKRA_VIEWERTOKEN", data.viewerToken());
        if (layout.shape().kafka() == null) {
            launch.environment().put("ISKRA_KAFKA_USER", "iskra");
            launch.environment().put("ISKRA_KAFKA_PASSWORD", data.kafkaPassword());
            if (place.role() == Role.BROKER) {
                launch.environment().put("ISKRA_KAFKA_SUBMITTER_PASSWORD", data.kafkaSubmitterPassword());
            }
        }
        return launch;
    }

    /** The block server only copies bytes: on two cores, shuffles were no faster with the optimizing compiler. */
    private List<String> tuning(Role role) {
        MemorySize heap = layout.shape().executorMemory();
        return switch (role) {
            case EXECUTOR -> withHugePages("-XX:+UseParallelGC", "-Xms" + heap, "-Xmx" + heap);
            case BLOCK ->
                withHugePages(
                        "-XX:+UseParallelGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:InitialRAMPercentage=" + 5.0 / layout.shape().blockServers(),
                        "-XX:MaxRAMPercentage=" + 20.0 / layout.shape().blockServers(),
                        "-XX:+UseCompressedOops",
                        "-XX:+ExitOnOutOfMemoryError");
            default -> LIGHT;
        };
    }

    private static List<String> withHugePages(String... options) {
        List<String> all = new ArrayList<>(List.of(options));
        if (System.getProperty("os.name").equals("Linux")) {
            all.add("-XX:+UseTransparentHugePages");
        }
        return all;
    }

    private List<String> broker(Layout.Place place) {
        return List.of(
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-Dorg.slf4j.simpleLogger.showDateTime=true",
                "-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
                Role.BROKER.mainClass,
                data.root().resolve("broker").toString(),
                Integer.toString(place.port()),
                Integer.toString(layout.controllerPort()));
    }

    private List<String> service(Layout.Place place, Path work) {
        List<String> arguments = new ArrayList<>(List.of(
                place.role().mainClass,
                "--server.address=" + Ports.HOST,
                "--server.port=" + place.port(),
                "--iskra.kafka.servers=" + layout.kafkaServers(),
                "--iskra.store=" + data.root().resolve("store"),
                "--iskra.work-folder=" + work));
        switch (place.role()) {
            case EXECUTOR -> {
                arguments.add("--iskra.executor.slots=" + layout.shape().cores());
                arguments.add("--iskra.drivers.master=" + layout.master());
                arguments.addAll(code.driverSettings());
            }
            case SCHEDULER ->
                arguments.add("--iskra.scheduler.pools="
                        + Objects.requireNonNullElse(layout.shape().pools(), ""));
            case GATEWAY -> {
                arguments.add("--iskra.catalog.url=" + layout.the(Role.CATALOG).url());
                List<String> sources = layout.shape().sources();
                for (int i = 0; i < sources.size(); i++) {
                    arguments.add("--iskra.batches.sources[" + i + "]=" + sources.get(i));
                }
            }
            case CATALOG ->
                arguments.add("--iskra.catalog.folder=" + data.root().resolve("catalog"));
            default -> {}
        }
        return arguments;
    }
}
