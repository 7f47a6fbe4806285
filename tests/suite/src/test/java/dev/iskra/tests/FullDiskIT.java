package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Running;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A limit on the size of a process's files fails its writes as a full disk does, and needs no privileges. */
@ExtendWith(Engines.Shared.class)
class FullDiskIT {
    @Test
    void aSaveNamesItsOutputAndLeavesNothing(Engines engines) throws Exception {
        Checkout checkout = Checkout.current();
        String classPath = checkout.jar("tests/jobs") + ":" + checkout.jar("core/spark-api") + ":"
                + Files.readString(checkout.root().resolve("core/spark-api/target/classpath"))
                        .strip();
        List<String> command = List.of(
                "bash",
                "-c",
                "ulimit -f 1024 && exec \"$JAVA_HOME/bin/java\" \"$@\"",
                "bash",
                "-Dspark.master=local[1,2]",
                "-cp",
                classPath,
                "dev.iskra.tests.jobs.FullDisk",
                engines.newFolder().toString());

        String output = new Running(command, Map.of("LC_ALL", "C"), engines.newFolder())
                .await(Engines.LIMIT)
                .requireSuccess()
                .output();

        assertThat(output.lines()).containsExactly("named []", "named []", "named []");
    }
}
