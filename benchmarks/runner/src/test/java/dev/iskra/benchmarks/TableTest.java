package dev.iskra.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class TableTest {
    @Test
    void showsRatiosOfBestAndFirstRoundsAndTheirGeometricMeans() {
        String table = Table.of(List.of(
                new Table.Row("a", timing("same", 2.0, 1.0), timing("same", 2.0, 3.0)),
                new Table.Row("b", timing("same", 1.0, 0.5), timing("same", 9.0, 4.0))));

        assertThat(table.lines().skip(2))
                .containsExactly(
                        "| a | 1.00 s | 2.00 s | 2.00x | 2.00 s | 2.00 s | 1.00x |",
                        "| b | 0.50 s | 4.00 s | 8.00x | 1.00 s | 9.00 s | 9.00x |",
                        "| **geometric mean** | | | **4.00x** | | | **3.00x** |");
    }

    @Test
    void refusesResultsThatDifferBetweenEngines() {
        assertThatThrownBy(() -> new Table.Row("sort", timing("one", 1.0), timing("other", 1.0)))
                .hasMessage("The results of sort differ: Iskra gave one and Spark gave other.");
    }

    @Test
    void refusesResultsThatDifferBetweenRounds() {
        assertThatThrownBy(() -> Timing.ofRounds(List.of(timing("one", 1.0), timing("other", 1.0))))
                .hasMessageContaining("[one, other]");
    }

    @Test
    void showsHowTimeGrowsWithTheInput() {
        String table = Table.growth(List.of(
                new Table.Row("small", timing("a", 2.0), timing("a", 4.0)),
                new Table.Row("large", timing("b", 22.0), timing("b", 60.0))));

        assertThat(table.lines().skip(2)).containsExactly("| large | 11.0x | 15.0x |");
    }

    private static Timing timing(String result, Double... seconds) {
        return new Timing(List.of(seconds), result);
    }
}
