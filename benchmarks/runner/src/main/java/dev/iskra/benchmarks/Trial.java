package dev.iskra.benchmarks;

import dev.iskra.harness.Finished;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A way to time one job, which is the same for both engines. */
interface Trial {
    /** By the title of each row. */
    Map<String, Timing> time(Contender contender) throws IOException, InterruptedException;

    /** Rounds in one JVM, which times and names them once its context has started. {@code note} follows each name. */
    record InApplication(String className, int rounds, List<?> arguments, String note) implements Trial {
        @Override
        public Map<String, Timing> time(Contender contender) throws IOException, InterruptedException {
            List<String> all = Stream.concat(Stream.of(rounds), arguments.stream())
                    .map(Object::toString)
                    .toList();
            return contender
                    .run(className, all)
                    .output()
                    .lines()
                    .filter(line -> line.startsWith("round "))
                    .map(line -> line.split(" ", 4))
                    .collect(Collectors.toMap(
                            fields -> fields[3] + note,
                            fields -> new Timing(List.of(Long.parseLong(fields[1]) / 1e9), fields[2]),
                            (earlier, later) -> Timing.ofRounds(List.of(earlier, later)),
                            LinkedHashMap::new));
        }
    }

    /** One command a round, timed to its exit, after an untimed one that fills each engine's caches. */
    record CommandToExit(Path input, int rounds) implements Trial {
        @Override
        public Map<String, Timing> time(Contender contender) throws IOException, InterruptedException {
            List<Timing> runs = new ArrayList<>();
            for (int run = 0; run <= rounds; run++) {
                Finished finished = contender.run("SmallWordCount", List.of(input.toString()));
                List<String> counts = finished.output().lines().sorted().toList();
                String result = counts.size() + ":" + Integer.toHexString(counts.hashCode());
                runs.add(new Timing(List.of(finished.elapsed().toNanos() / 1e9), result));
            }
            return Map.of("word count of 20 KB, command to exit", Timing.ofRounds(runs.subList(1, runs.size())));
        }
    }
}
