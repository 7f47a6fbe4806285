package dev.iskra.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SimulationTest {
    private static final int SEEDS = Integer.getInteger("seeds", 3000);

    @Test
    void everyJobEndsOnceAndARestoredSchedulerActsTheSame() {
        int succeeded = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            try {
                succeeded += new Simulation(seed).run(600);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("Seed " + seed + ": " + e, e);
            }
        }
        assertThat(succeeded).isGreaterThan(8 * SEEDS);
    }
}
