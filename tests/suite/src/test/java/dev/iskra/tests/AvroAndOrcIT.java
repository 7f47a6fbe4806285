package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.tests.Engines.Place;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Formats that a job brings, whose readers reuse objects that no serializer can copy. */
@ExtendWith(Engines.Shared.class)
class AvroAndOrcIT {
    @ParameterizedTest
    @CsvSource({"LOCAL,KryoSerializer", "PLATFORM,JavaSerializer"})
    void theCacheKeepsEachRecord(Place place, String serializer, Engines engines) throws Exception {
        String jars = Checkout.current().sparkJars().stream()
                .filter(jar -> jar.getFileName()
                        .toString()
                        .matches("(avro|orc|hive-storage|aircompressor|threeten|zstd|commons-compress).*"))
                .map(Path::toString)
                .collect(Collectors.joining(","));
        Map<String, String> settings =
                Map.of("spark.jars", jars, "spark.serializer", "org.apache.spark.serializer." + serializer);
        assertThat(engines.run(
                                place,
                                settings,
                                "tests/jobs",
                                "dev.iskra.tests.jobs.AvroAndOrc",
                                engines.newFolder().toString())
                        .requireSuccess()
                        .output()
                        .lines())
                .containsExactly("[v0, v1, v2]", "[v0, v1, v2]");
    }
}
