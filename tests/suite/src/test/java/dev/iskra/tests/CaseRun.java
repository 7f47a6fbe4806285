package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Submission;
import dev.iskra.tests.Engines.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** What the cases of some suites in tests/jobs printed, in one JVM. */
final class CaseRun {
    private final Place place;
    private final Finished finished;
    private final Map<String, Map<String, String>> cases = new LinkedHashMap<>();

    private CaseRun(Place place, Finished finished) {
        this.place = place;
        this.finished = finished;
        finished.output()
                .lines()
                .map(line -> line.split("\t", 3))
                .filter(fields -> fields.length == 3)
                .forEach(fields -> cases.computeIfAbsent(fields[1], name -> new HashMap<>())
                        .put(fields[0], fields[2]));
        assertThat(cases).as("%s", finished).isNotEmpty();
    }

    static CaseRun of(Engines engines, Place place, String driverMemory, List<String> suites) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(engines.newFolder().toString()));
        arguments.addAll(suites);
        return new CaseRun(
                place, engines.start(place, driverMemory, "Cases", arguments).await(Engines.LIMIT));
    }

    static CaseRun with(Engines engines, Place place, Map<String, String> settings, String suite) throws Exception {
        return new CaseRun(
                place,
                engines.run(
                        place,
                        settings,
                        "tests/jobs",
                        "dev.iskra.tests.jobs.Cases",
                        engines.newFolder().toString(),
                        suite));
    }

    /** Runs locally, where no file may grow past the size. */
    static CaseRun withFileLimit(Engines engines, int megabytes, String suite) throws Exception {
        Path folder = engines.newFolder();
        Submission submission = new Submission(
                "local",
                "1g",
                Map.of(),
                Checkout.current().jar("tests/jobs"),
                "dev.iskra.tests.jobs.Cases",
                List.of(folder.toString(), suite));
        return new CaseRun(
                Place.LOCAL,
                engines.iskra().submitWithFileLimit(submission, megabytes).await(Engines.LIMIT));
    }

    /** A test for each case, that it returned the value that it declares. */
    Stream<DynamicTest> asDeclared() {
        return tests(
                name -> assertThat(returned(name)).as("%s on %s", name, place).isEqualTo(declared(name)));
    }

    /** A test for each case, that it returned the same as on Spark, which must agree with any declared value. */
    Stream<DynamicTest> asOn(CaseRun spark) {
        return tests(name -> {
            if (declared(name) != null) {
                assertThat(spark.returned(name)).as("%s on Spark itself", name).isEqualTo(declared(name));
            }
            assertThat(returned(name)).as("%s on %s", name, place).isEqualTo(spark.returned(name));
        });
    }

    private Stream<DynamicTest> tests(Consumer<String> check) {
        return Stream.concat(
                cases.keySet().stream().map(name -> DynamicTest.dynamicTest(name, () -> check.accept(name))),
                Stream.of(DynamicTest.dynamicTest("the driver exits with 0", finished::requireSuccess)));
    }

    private String declared(String name) {
        return cases.get(name).get("expects");
    }

    private String returned(String name) {
        Map<String, String> printed = cases.get(name);
        if (!printed.containsKey("returned")) {
            String trace = printed.getOrDefault("threw", "nothing, and did not end: " + finished);
            throw new AssertionError(name + " on " + place + " threw "
                    + trace.replace("<000a>", "\n").replace("<0009>", "\t"));
        }
        return printed.get("returned");
    }
}
