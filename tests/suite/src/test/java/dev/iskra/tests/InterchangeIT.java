package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.tests.Engines.Place;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Spark and Iskra read each other's sequence files, object files and compressed text. */
@ExtendWith(Engines.Shared.class)
class InterchangeIT {
    private static final List<String> SAVED = List.of(
            "{(0,v0)=6, (1,v1)=6}",
            "{(0,v0)=5, (1,v1)=5}",
            "[(1,[2]), (count: 2, mean: 2.000000, stdev: 1.000000, max: 3.000000, min: 1.000000), 0.5, 7, Optional.empty, Optional[x], a, null]",
            "[[0, 1, 2]]");

    @Test
    void inBothDirections(Engines engines) throws Exception {
        String ofIskra = engines.newFolder().toString();
        String ofSpark = engines.newFolder().toString();
        run(engines, Place.LOCAL, ofIskra);

        assertThat(run(engines, Place.SPARK, ofSpark, ofIskra)).isEqualTo(SAVED);
        assertThat(run(engines, Place.PLATFORM, engines.newFolder().toString(), ofSpark))
                .isEqualTo(SAVED);
    }

    private static List<String> run(Engines engines, Place place, String... folders) throws Exception {
        return engines.start(place, "Interchange", folders)
                .await(Engines.LIMIT)
                .requireSuccess()
                .output()
                .lines()
                .toList();
    }
}
