package dev.iskra.executorservice.drivers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.Redaction;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SecretMaskTest {
    @Test
    void secretsAreHiddenWhereverTheOutputIsCut() {
        byte[] output = "hun hunter2 пароль-1 hunter2hunter2-long true hunter".getBytes(UTF_8);
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            SecretMask mask = new SecretMask(List.of("hunter2", "пароль-1", "hunter2-long", "true"));
            ByteArrayOutputStream shown = new ByteArrayOutputStream();
            for (int start = 0, end; start < output.length; start = end) {
                end = Math.min(output.length, start + 1 + random.nextInt(12));
                shown.writeBytes(mask.next(Arrays.copyOfRange(output, start, end)));
            }
            shown.writeBytes(mask.rest());
            assertThat(shown.toString(UTF_8).replace(Redaction.HIDDEN, "#"))
                    .as("seed %d", seed)
                    .isEqualTo("hun # # ## true hunter");
        }
    }
}
