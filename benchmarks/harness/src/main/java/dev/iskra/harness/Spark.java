package dev.iskra.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;

/** Apache Spark, run from the jars that Maven resolved, on loopback and without its UI. */
public final class Spark {
    private static final String QUIET_LOG = """
            rootLogger.level = error
            rootLogger.appenderRef.console.ref = console
            appender.console.type = Console
            appender.console.name = console
            appender.console.target = SYSTEM_ERR
            """;

    private final Path home;

    private Spark(Path home) {
        this.home = home;
    }

    /** Lays out in {@code home} the little of a distribution that Spark's workers need to start executors. */
    public static Spark install(Checkout checkout, Path home) throws IOException {
        Path jars = Files.createDirectories(home.resolve("jars"));
        try (Stream<Path> earlier = Files.list(jars)) {
            for (Path link : earlier.toList()) {
                Files.delete(link);
            }
        }
        for (Path jar : checkout.sparkJars()) {
            Files.createSymbolicLink(jars.resolve(jar.getFileName()), jar);
        }
        Files.writeString(home.resolve("RELEASE"), "");
        Files.writeString(Files.createDirectories(home.resolve("conf")).resolve("log4j2.properties"), QUIET_LOG);
        return new Spark(home);
    }

    /** Starts the driver's JVM directly, which spares Spark the launcher JVM of its own script. */
    public Running submit(Submission submission, List<String> driverOptions) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-Xmx" + submission.driverMemory()));
        arguments.addAll(driverOptions);
        arguments.addAll(List.of("org.apache.spark.deploy.SparkSubmit", "--conf", "spark.ui.enabled=false"));
        arguments.addAll(submission.commandLine());
        return start(arguments);
    }

    /** Starts the History Server on a folder of event logs. */
    public Running serveHistory(Path logs, int port) throws IOException {
        return start(List.of(
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-Dspark.history.fs.logDirectory=" + logs.toUri(),
                "-Dspark.history.ui.port=" + port,
                "org.apache.spark.deploy.history.HistoryServer"));
    }

    /** Takes the JVM's options, the main class and its arguments. */
    private Running start(List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of("-cp", home.resolve("conf") + java.io.File.pathSeparator + home.resolve("jars/*")));
        command.addAll(arguments);
        Map<String, String> environment = Map.of(
                "SPARK_HOME", home.toString(),
                "SPARK_SCALA_VERSION", "2.13",
                "SPARK_LOCAL_IP", "127.0.0.1",
                "SPARK_LOCAL_HOSTNAME", "127.0.0.1");
        return new Running(command, environment, home);
    }
}
