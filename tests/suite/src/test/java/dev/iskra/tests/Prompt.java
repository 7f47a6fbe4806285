package dev.iskra.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.spark.launcher.SparkLauncher;

/** A user in a folder of their own, who runs Iskra's commands and the test job {@code Submitted}. */
record Prompt(Engines engines, Path folder) {
    static final String JOB = "dev.iskra.tests.jobs.Submitted";

    static Prompt fresh(Engines engines) throws IOException {
        return new Prompt(engines, engines.newFolder());
    }

    static String jar() throws IOException {
        return Checkout.current().jar("tests/jobs").toString();
    }

    /** The options, then the job, then its arguments. */
    static List<String> line(List<String> options, String... arguments) throws IOException {
        List<String> line = new ArrayList<>(options);
        line.addAll(List.of("--class", JOB, jar()));
        line.addAll(List.of(arguments));
        return line;
    }

    Finished submit(Map<String, String> variables, List<String> arguments) throws Exception {
        return start("spark-submit", variables, arguments).await(Engines.LIMIT);
    }

    Finished iskra(String... arguments) throws Exception {
        return start("iskra", Map.of(), List.of(arguments)).await(Engines.LIMIT);
    }

    Running start(String script, Map<String, String> variables, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Checkout.current().root().resolve("bin").resolve(script).toString()));
        command.addAll(arguments);
        return new Running(command, environment(variables), folder);
    }

    /** Spark's own, with Iskra as its home. */
    SparkLauncher launcher(String... arguments) throws IOException {
        return new SparkLauncher(environment(Map.of()))
                .setSparkHome(Checkout.current().root().toString())
                .setJavaHome(System.getProperty("java.home"))
                .directory(folder.toFile())
                .redirectError(folder.resolve("launched.err").toFile())
                .redirectOutput(folder.resolve("launched.out").toFile())
                .setAppResource(jar())
                .setMainClass(JOB)
                .addAppArgs(arguments);
    }

    /** No package is looked for beyond this folder. */
    Map<String, String> environment(Map<String, String> variables) {
        Map<String, String> environment = new HashMap<>(Map.of(
                "ISKRA_DATA",
                engines.iskra().data().toString(),
                "DEFAULT_ARTIFACT_REPOSITORY",
                folder.resolve("repository").toString(),
                "LC_ALL",
                "C.UTF-8"));
        environment.putAll(variables);
        return environment;
    }

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    void zip(String name, String entry, String text) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(write(name, "")))) {
            zip.putNextEntry(new ZipEntry(entry));
            zip.write(text.getBytes(UTF_8));
        }
    }

    /** Makes one of each kind of dependency, and returns the options that name them. The job's {@link #FIND} prints {@link #FOUND}. */
    List<String> dependencies() throws IOException {
        write("a \"note\".txt", "noted");
        write("prod.conf", "aliased");
        zip("model.zip", "in/weights", "unpacked");
        zip("lib/one.jar", "one.txt", "globbed");
        zip("repository/test/iskra/db-driver/1.0/db-driver-1.0.jar", "db.txt", "resolved");
        write(
                "repository/test/iskra/db-driver/1.0/db-driver-1.0.pom",
                "<project><groupId>test.iskra</groupId><artifactId>db-driver</artifactId><version>1.0</version></project>");
        return List.of(
                "--files",
                "a \"note\".txt,prod.conf#app.conf",
                "--archives",
                "model.zip#model",
                "--jars",
                "lib/*.jar",
                "--packages",
                "test.iskra:db-driver:1.0",
                "--conf",
                "spark.jars.ivy=" + folder.resolve("ivy"));
    }

    static final List<String> FIND = List.of(
            "find",
            "a \"note\".txt",
            "app.conf",
            "model/in/weights",
            "resource:one.txt",
            "resource:db.txt",
            "resource:org/apache/ivy/Ivy.class");

    static final String FOUND = """
        a "note".txt [noted]
        app.conf [aliased]
        model/in/weights [unpacked]
        resource:one.txt [globbed]
        resource:db.txt [resolved]
        resource:org/apache/ivy/Ivy.class [none]
        """;
}
