package dev.iskra.tests;

import dev.iskra.tests.Engines.Place;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;

/** One jar observes the same on Iskra as on Apache Spark. */
@ExtendWith(Engines.Shared.class)
class AsOnSparkIT {
    private static final List<String> SUITES = List.of(
            "Contexts",
            "ContextCalls",
            "Environment",
            "AddedArchives",
            "AddedFiles",
            "Libraries",
            "Accumulating",
            "TaskSurroundings",
            "NarrowSteps",
            "Actions",
            "Shuffles",
            "Records",
            "TextFiles",
            "TextSettings",
            "WholeFiles",
            "OldApiFormats",
            "NewApiFormats",
            "Retries",
            "Layouts",
            "Orderings",
            "Combines",
            "Cogroups",
            "Aggregates",
            "Doubles",
            "Samples",
            "Pipes",
            "Approximations",
            "Futures",
            "Underlying",
            "Handovers",
            "UnderKryo",
            "RandomPipelines",
            "Storage",
            "Cancelling",
            "ScalaRdds",
            "ScalaPairs",
            "ScalaValues",
            "ScalaSnapshots",
            "ScalaFiles",
            "ScalaSubclasses",
            "ScalaContexts",
            "Listening");

    private static CaseRun spark;

    @BeforeAll
    static void askSpark(Engines engines) throws Exception {
        spark = CaseRun.of(engines, Place.SPARK, "1g", SUITES);
    }

    @TestFactory
    Stream<DynamicTest> locally(Engines engines) throws Exception {
        return CaseRun.of(engines, Place.LOCAL, "1g", SUITES).asOn(spark);
    }

    @TestFactory
    Stream<DynamicTest> onThePlatform(Engines engines) throws Exception {
        return CaseRun.of(engines, Place.PLATFORM, "1g", SUITES).asOn(spark);
    }
}
