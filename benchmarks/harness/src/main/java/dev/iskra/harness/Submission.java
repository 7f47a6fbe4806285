package dev.iskra.harness;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The arguments of one {@code spark-submit}.
 *
 * @param driverMemory a size such as {@code 4g}
 */
public record Submission(
        String master,
        String driverMemory,
        Map<String, String> settings,
        Path jar,
        String mainClass,
        List<String> arguments) {

    List<String> commandLine() {
        List<String> line =
                new ArrayList<>(List.of("--master", master, "--driver-memory", driverMemory, "--class", mainClass));
        new TreeMap<>(settings).forEach((key, value) -> line.addAll(List.of("--conf", key + "=" + value)));
        line.add(jar.toString());
        line.addAll(arguments);
        return line;
    }
}
