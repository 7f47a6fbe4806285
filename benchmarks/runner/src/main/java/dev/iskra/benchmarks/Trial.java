package dev.iskra.benchmarks;

import dev.iskra.harness.Finished;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A way to time one job, which is the same for both engines. */
interface Trial {
    String title();

    Timing time(Contender contender) throws IOException, InterruptedException;

    /** Rounds in one JVM, timed by the application once its context has started. */
    record InApplication(Workload workload, List<Path> inputs, int rounds) implements Trial {
        @Override
        public String title() {
            return workload.title;
        }

        @Override
        public Timing time(Contender contender) throws IOException, InterruptedException {
            List<String> arguments = Stream.concat(Stream.of(rounds), inputs.stream())
                    .map(Object::toString)
                    .toList();
            return Timing.ofRounds(contender
                    .run(workload.className, arguments)
                    .output()
                    .lines()
                    .filter(line -> line.startsWith("round "))
                    .map(line -> line.split(" ", -1))
                    .map(fields -> new Timing(List.of(Long.parseLong(fields[1]) / 1e9), fields[2]))
                    .toList());
        }
    }

    /** One command a round, timed to its exit, after an untimed one that fills each engine's caches. */
    record CommandToExit(Path input, int rounds) implements Trial {
        @Override
        public String title() {
            return "word count of 20 KB, command to exit";
        }

        @Override
        public Timing time(Contender contender) throws IOException, InterruptedException {
            List<Timing> runs = new ArrayList<>();
            for (int run = 0; run <= rounds; run++) {
                Finished finished = contender.run("SmallWordCount", List.of(input.toString()));
                List<String> counts = finished.output().lines().sorted().toList();
                String result = counts.size() + ":" + Integer.toHexString(counts.hashCode());
                runs.add(new Timing(List.of(finished.elapsed().toNanos() / 1e9), result));
            }
            return Timing.ofRounds(runs.subList(1, runs.size()));
        }
    }
}
