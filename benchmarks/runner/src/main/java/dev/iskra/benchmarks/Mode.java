package dev.iskra.benchmarks;

import java.util.List;
import java.util.Locale;

/** A part of the report, with its defaults. */
enum Mode {
    LOCAL,
    PLATFORM,
    STARTUP,
    STARTUP_LOCAL,
    STARTUP_PLATFORM,
    BATCH,
    OPERATORS,
    OPERATORS_PLATFORM,
    FILES,
    FILES_PLATFORM,
    SPILL,
    SCALA,
    SCALA_PLATFORM;

    List<Workload> jobs() {
        return switch (this) {
            case SPILL -> List.of(Workload.SORT, Workload.GROUP, Workload.JOIN, Workload.DISTINCT);
            case FILES, FILES_PLATFORM -> List.of(Workload.PARSE, Workload.SMALLFILES, Workload.WHOLEFILES);
            case SCALA, SCALA_PLATFORM ->
                List.of(
                        Workload.WORDCOUNT,
                        Workload.SCALAWORDCOUNT,
                        Workload.PAGERANK,
                        Workload.SCALAPAGERANK,
                        Workload.CLASSKEY,
                        Workload.SCALACLASSKEY);
            default -> List.of(Workload.WORDCOUNT, Workload.SORT, Workload.GROUP, Workload.JOIN);
        };
    }

    int megabytes() {
        return switch (this) {
            case SPILL -> 5120;
            case OPERATORS, OPERATORS_PLATFORM -> 200;
            default -> 100;
        };
    }

    boolean isOnPlatform() {
        return this == BATCH || name().endsWith("PLATFORM");
    }

    int rounds() {
        return this == SPILL ? 1 : 3;
    }

    String driverMemory() {
        return this == SPILL ? "512m" : "4g";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
