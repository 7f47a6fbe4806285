package dev.iskra.benchmarks;

import java.util.Collections;
import java.util.List;

/** The seconds that each round of a job took on one engine, and the result that all of them gave. */
record Timing(List<Double> seconds, String result) {
    static Timing ofRounds(List<Timing> rounds) {
        List<String> results = rounds.stream().map(Timing::result).distinct().toList();
        if (results.size() != 1) {
            throw new IllegalStateException("The rounds of a job must give one result, and gave " + results);
        }
        return new Timing(
                rounds.stream().flatMap(round -> round.seconds.stream()).toList(), results.get(0));
    }

    double best() {
        return Collections.min(seconds);
    }

    /** Leaves the first round out, unless it is the only one. */
    double meanOfLater() {
        return seconds.stream()
                .skip(1)
                .mapToDouble(Double::doubleValue)
                .average()
                .orElse(first());
    }

    double first() {
        return seconds.get(0);
    }
}
