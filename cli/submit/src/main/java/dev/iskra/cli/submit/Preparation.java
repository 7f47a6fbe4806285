package dev.iskra.cli.submit;

import dev.iskra.cli.batches.Terminal;
import dev.iskra.driver.Address;
import dev.iskra.driver.Master;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.spark.SparkConf;

/** What a job's submission goes through, wherever its driver will run. */
final class Preparation {
    private Preparation() {}

    static Submission of(Submission given) throws IOException {
        Map<String, String> settings = new TreeMap<>();
        for (Map.Entry<String, String> setting : given.settings().entrySet()) {
            String key = setting.getKey();
            if (key.startsWith("spark.") || key.startsWith("iskra.")) {
                settings.put(key, setting.getValue());
            } else {
                System.err.println(
                        "iskra: Ignoring " + Terminal.line(key) + ": a setting starts with spark. or iskra.");
            }
        }
        Master.refuseClusterManagers(settings.getOrDefault("spark.master", ""));
        DriverJvm.of(settings, System.getenv()); // Others apply it, and leave its faults to be explained here.
        Submission submission = Dependencies.resolve(given.with(settings), System.getenv());
        if (submission.verbose()) {
            describe(submission);
        }
        return submission;
    }

    private static void describe(Submission submission) {
        SparkConf conf = new SparkConf(false);
        submission.settings().forEach(conf::set);
        System.err.println("Jar: " + new Address(submission.subject()));
        System.err.println("Main class: " + Objects.requireNonNullElse(submission.mainClass(), "that of the manifest"));
        System.err.println("Settings:");
        System.err.print(Dependencies.withoutPasswords(conf.toDebugString()).indent(2));
    }
}
