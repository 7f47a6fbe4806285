package dev.iskra.benchmarks;

import java.util.List;
import java.util.Locale;

/** A part of the report, with its defaults. */
enum Mode {
    LOCAL,
    PLATFORM,
    MORE,
    MORE_PLATFORM,
    OVERHEADS,
    OVERHEADS_PLATFORM,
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
    SCALA_PLATFORM,
    DATASETS,
    DATASETS_PLATFORM,
    EVENTS,
    EVENTS_PLATFORM;

    List<Workload> jobs() {
        return switch (this) {
            case SPILL -> List.of(Workload.SORT, Workload.GROUP, Workload.JOIN, Workload.DISTINCT);
            case MORE, MORE_PLATFORM ->
                List.of(
                        Workload.CYRILLIC,
                        Workload.SESSIONS,
                        Workload.SKEWEDJOIN,
                        Workload.SMALLJOIN,
                        Workload.TUPLES,
                        Workload.KMEANS,
                        Workload.CHAIN,
                        Workload.TOP,
                        Workload.PARTITIONS);
            case FILES, FILES_PLATFORM -> List.of(Workload.PARSE, Workload.SMALLFILES, Workload.WHOLEFILES);
            case DATASETS, DATASETS_PLATFORM -> List.of(Workload.DATASETS);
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

    boolean isOfDatasets() {
        return this == DATASETS || this == DATASETS_PLATFORM;
    }

    int rounds() {
        return switch (this) {
            case SPILL -> 1;
            case DATASETS, DATASETS_PLATFORM, EVENTS -> 6;
            case EVENTS_PLATFORM -> 15;
            default -> 3;
        };
    }

    String driverMemory() {
        return this == SPILL ? "512m" : "4g";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
