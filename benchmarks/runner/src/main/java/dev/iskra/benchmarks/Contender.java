package dev.iskra.benchmarks;

import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** One engine in one mode, ready to run classes of the benchmark jar. */
interface Contender {
    Running start(String className, List<String> arguments) throws IOException;

    default Finished run(String className, List<String> arguments) throws IOException, InterruptedException {
        return start(className, arguments).await(Duration.ofHours(1)).requireSuccess();
    }
}
