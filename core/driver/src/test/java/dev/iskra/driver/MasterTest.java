package dev.iskra.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.protocol.IskraException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MasterTest {
    @Test
    void readsLocalMasters() {
        assertThat(Master.parse("local")).isEqualTo(new Master.Local(1, 1));
        assertThat(Master.parse("local[12]")).isEqualTo(new Master.Local(12, 1));
        assertThat(Master.parse("local[3, 5]")).isEqualTo(new Master.Local(3, 5));
        assertThat(Master.parse("local[*,2]"))
                .isEqualTo(new Master.Local(Runtime.getRuntime().availableProcessors(), 2));
    }

    @Test
    void readsPlatforms() {
        assertThat(Master.parse("iskra://localhost")).isEqualTo(new Master.Platform("http://localhost:7077"));
        assertThat(Master.parse("spark://127.0.0.1:81")).isEqualTo(new Master.Platform("http://127.0.0.1:81"));
        assertThat(Master.parse("iskra://[::1]:81")).isEqualTo(new Master.Platform("http://[::1]:81"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "local[0]", "local[2", "local[2,0]", "yarn", "iskra://", "iskra://a b", "iskra://a:70000"})
    void refusesAnythingElseByName(String text) {
        assertThatThrownBy(() -> Master.parse(text))
                .isInstanceOf(IskraException.class)
                .hasMessageContainingAll("'" + text + "' is not a master", "local[N]");
    }
}
