package dev.iskra.tests;

import dev.iskra.tests.Engines.Place;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;

/** Where Spark is wrong or would take too long to ask, each case declares the right value. */
@ExtendWith(Engines.Shared.class)
class GuaranteesIT {
    private static final List<String> SUITES = List.of(
            "SoundAccumulators",
            "SoundKeys",
            "SoundAddedFiles",
            "SoundArchives",
            "SoundRecords",
            "SoundOperators",
            "SoundSamples",
            "SoundScala",
            "SoundExtras",
            "SoundFiles",
            "SoundFormats",
            "SoundDatasets",
            "Extremes",
            "SoundSharing",
            "SoundStorage",
            "Spilling",
            "SoundListening");

    @TestFactory
    Stream<DynamicTest> locally(Engines engines) throws Exception {
        return CaseRun.of(engines, Place.LOCAL, "1g", SUITES).asDeclared();
    }

    @TestFactory
    Stream<DynamicTest> onThePlatform(Engines engines) throws Exception {
        return CaseRun.of(engines, Place.PLATFORM, "1g", SUITES).asDeclared();
    }

    @TestFactory
    Stream<DynamicTest> beyondMemoryLocally(Engines engines) throws Exception {
        return CaseRun.of(engines, Place.LOCAL, "160m", List.of("BeyondMemory", "ScalaBeyondMemory"))
                .asDeclared();
    }

    @TestFactory
    Stream<DynamicTest> beyondMemoryOnThePlatform(Engines engines) throws Exception {
        return CaseRun.of(engines, Place.PLATFORM, "160m", List.of("BeyondMemory", "ScalaBeyondMemory"))
                .asDeclared();
    }

    @TestFactory
    Stream<DynamicTest> onABadDisk(Engines engines) throws Exception {
        return CaseRun.withFileLimit(engines, 20, "BadDisk").asDeclared();
    }

    @TestFactory
    @Tag("full")
    Stream<DynamicTest> beyondTwoGigabytesLocally(Engines engines) throws Exception {
        return CaseRun.of(engines, Place.LOCAL, "256m", List.of("BeyondTwoGigabytes"))
                .asDeclared();
    }

    @TestFactory
    @Tag("full")
    Stream<DynamicTest> beyondTwoGigabytesOnThePlatform(Engines engines) throws Exception {
        return CaseRun.of(engines, Place.PLATFORM, "256m", List.of("BeyondTwoGigabytes"))
                .asDeclared();
    }
}
