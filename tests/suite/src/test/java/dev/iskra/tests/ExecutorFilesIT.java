package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.tests.Engines.Place;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;

/** What only shows when tasks run in other processes than the driver. */
@ExtendWith(Engines.Shared.class)
class ExecutorFilesIT {
    @Test
    void applicationsShareNoFileSystems(Engines engines) throws Exception {
        for (String owner : List.of("first", "second")) {
            assertThat(engines.start(Place.PLATFORM, "WhoseFileSystem", owner)
                            .await(Engines.LIMIT)
                            .requireSuccess()
                            .output()
                            .strip())
                    .isEqualTo("[" + owner + "]");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileThatOnlyTheDriverSeesIsExplained(Engines engines) throws Exception {
        assertThat(engines.start(Place.PLATFORM, "ReadOwnFile")
                        .await(Engines.LIMIT)
                        .errors())
                .contains("The driver sees /proc/self/task/", "but an executor does not");
    }
}
