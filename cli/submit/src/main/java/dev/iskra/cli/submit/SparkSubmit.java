package dev.iskra.cli.submit;

import java.util.Map;
import java.util.Properties;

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
        Submission submission = options.parse(args);
        if (submission == null) {
            System.out.print(options.usage());
            return;
        }
        Job job = new Job(submission);
        for (Map.Entry<String, String> setting : job.settings().entrySet()) {
            String key = setting.getKey();
            if (key.startsWith("spark.") || key.startsWith("iskra.")) {
                System.setProperty(key, setting.getValue());
            } else {
                System.err.println("iskra: Ignoring --conf " + key + ": a setting starts with spark. or iskra.");
            }
        }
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
