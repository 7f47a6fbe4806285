package dev.iskra.cli.submit;

import dev.iskra.driver.Address;
import dev.iskra.driver.Master;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.spark.SparkConf;

/** Runs a job's main method in this JVM, with the settings of the command line as system properties. */
public final class SparkSubmit {
    private SparkSubmit() {}

    public static void main(String[] args) {
        try {
            submit(args);
        } catch (Throwable failure) {
            System.out.flush();
            System.err.println(FailureMessage.of(failure));
            System.exit(failure instanceof CommandException refusal ? refusal.exitCode() : CommandException.FAILED);
        }
        // No exit here: as on Spark, threads that the job started may go on.
    }

    private static void submit(String[] args) throws Throwable {
        new JarOpener().start();
        logWarningsOnly();
        SubmitOptions options = new SubmitOptions();
        Submission submission = options.parse(System.getenv(), args);
        switch (submission.action()) {
            case HELP -> System.out.print(options.commandLine().getUsageMessage());
            case VERSION -> System.out.println(Version.text());
            case RUN_HERE -> runHere(prepare(submission));
            case RUN_ON_PLATFORM, STATUS, KILL ->
                throw CommandException.misuse("Iskra does not support --deploy-mode cluster.");
        }
    }

    private static Submission prepare(Submission given) throws IOException {
        Map<String, String> settings = new TreeMap<>();
        for (Map.Entry<String, String> setting : given.settings().entrySet()) {
            String key = setting.getKey();
            if (key.startsWith("spark.") || key.startsWith("iskra.")) {
                settings.put(key, setting.getValue());
            } else {
                System.err.println("iskra: Ignoring " + key + ": a setting starts with spark. or iskra.");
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
        System.err.println(Dependencies.withoutPasswords(String.join(
                "\n",
                "Jar: " + new Address(submission.subject()),
                "Main class: " + Objects.requireNonNullElse(submission.mainClass(), "that of the manifest"),
                "Settings:",
                conf.toDebugString().indent(2).stripTrailing())));
    }

    private static void runHere(Submission submission) throws Throwable {
        Job job = new Job(submission);
        System.getProperties().putAll(job.settings());
        LocalCluster cluster = LocalCluster.parse(System.getProperty("spark.master"));
        if (cluster != null) {
            cluster.startForThisJvm();
        }
        job.run();
    }

    /** By properties, since the job's class loader would hide a file of ours from slf4j. */
    private static void logWarningsOnly() {
        Properties properties = System.getProperties();
        properties.putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", "warn");
        properties.putIfAbsent("org.slf4j.simpleLogger.log.org.apache.hadoop.util.NativeCodeLoader", "error");
    }

    /** The first use of Java serialization searches every jar for a logger. An idle core can open them beforehand. */
    private static final class JarOpener extends Thread {
        JarOpener() {
            super("iskra-open-jars");
            setDaemon(true);
        }

        @Override
        public void run() {
            ClassLoader.getSystemResource("META-INF/services/java.lang.System$LoggerFinder");
        }
    }
}
