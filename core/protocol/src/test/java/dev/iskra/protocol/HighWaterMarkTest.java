package dev.iskra.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HighWaterMarkTest {
    private final HighWaterMark mark = new HighWaterMark();

    @Test
    void passesEachPositionOnce() {
        assertThat(passes(0, 0)).isTrue();
        assertThat(passes(0, 0)).isFalse();
        assertThat(passes(0, 3)).isTrue();
        assertThat(passes(1, 0)).isTrue();
    }

    @Test
    void dropsAReplayUntilItOvertakesTheMark() {
        assertThat(passes(7, 2)).isTrue();
        assertThat(passes(6, 9)).isFalse();
        assertThat(passes(7, 1)).isFalse();
        assertThat(passes(7, 2)).isFalse();
        assertThat(passes(7, 3)).isTrue();
    }

    private boolean passes(long offset, int index) {
        return mark.advanceTo(new Positioned(offset, index, new Output.ToDriver("a", new Reply.Opened(1))));
    }
}
