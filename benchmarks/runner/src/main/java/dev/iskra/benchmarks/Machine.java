package dev.iskra.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Optional;

/** Describes the hardware and the JDK on which figures were taken. */
final class Machine {
    private Machine() {}

    static String describe() {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        return "%d cores (%s), %d GB, %s, %s %s"
                .formatted(
                        system.getAvailableProcessors(),
                        processor().map(model -> model + ", ").orElse("") + system.getArch(),
                        Math.round(system.getTotalMemorySize() / (double) (1 << 30)),
                        system.getName(),
                        System.getProperty("java.vm.name"),
                        Runtime.version());
    }

    private static Optional<String> processor() {
        String label = "Model name:";
        try (BufferedReader lscpu = new ProcessBuilder("lscpu").start().inputReader()) {
            return lscpu.lines()
                    .filter(line -> line.startsWith(label))
                    .map(line -> line.substring(label.length()).strip())
                    .findFirst();
        } catch (IOException e) {
            return Optional.empty(); // Only Linux has lscpu.
        }
    }
}
