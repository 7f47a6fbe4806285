package dev.iskra.cli.submit;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Runs a job's main method in this JVM, with its settings as system properties, or hands the job to a platform. */
public final class SparkSubmit {
    private SparkSubmit() {}

    public static void main(String[] args) {
        run(args, null);
    }

    /** The message of a failure also goes into {@code failureFile}. */
    static void run(String[] args, @Nullable Path failureFile) {
        LauncherLink launcher = LauncherLink.open(System.getenv());
        try {
            submit(args, launcher);
        } catch (Throwable failure) {
            System.out.flush();
            String message = FailureMessage.of(failure);
            System.err.println(FailureMessage.PREFIX + message);
            try {
                if (failureFile != null) {
                    Files.write(failureFile, message.getBytes(StandardCharsets.UTF_8));
                }
            } catch (IOException e) { // The exit code and the log tell of the failure.
            }
            launcher.failed();
            System.exit(failure instanceof CommandException refusal ? refusal.exitCode() : CommandException.FAILED);
        }
        // No exit here: as on Spark, threads that the job started may go on.
    }

    private static void submit(String[] args, LauncherLink launcher) throws Throwable {
        new JarOpener().start();
        logWarningsOnly();
        SubmitOptions options = new SubmitOptions();
        Submission submission = options.parse(System.getenv(), args);
        switch (submission.action()) {
            case HELP -> System.out.print(options.commandLine().getUsageMessage());
            case VERSION -> System.out.println(Version.text());
            case RUN_HERE -> runHere(Preparation.of(submission), launcher);
            case RUN_ON_PLATFORM -> new ClusterMode(submission).submit(launcher);
            case STATUS -> new ClusterMode(submission).status();
            case KILL -> new ClusterMode(submission).kill();
        }
    }

    private static void runHere(Submission submission, LauncherLink launcher) throws Throwable {
        Job job = new Job(submission);
        System.getProperties().putAll(job.settings());
        LocalCluster cluster = LocalCluster.parse(System.getProperty("spark.master"));
        if (cluster != null) {
            cluster.startForThisJvm();
        }
        launcher.followContexts();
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
