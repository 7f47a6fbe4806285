package dev.iskra.cli.archive;

import dev.iskra.cli.submit.SparkSubmit;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;

/** Makes the class archive of spark-submit. The scripts start its main method in the background, on that class path. */
public final class SubmitArchive {

    private SubmitArchive() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        create(new ClassArchive(Path.of(args[0])), System.getProperty("java.class.path"), process -> {});
    }

    /** {@code onStart} sees each JVM that this starts. */
    public static void create(ClassArchive archive, String classPath, Consumer<Process> onStart)
            throws IOException, InterruptedException {
        archive.create(classPath, scratch -> train(classPath, scratch, onStart), onStart);
    }

    private static List<String> train(String classPath, Path scratch, Consumer<Process> onStart)
            throws IOException, InterruptedException {
        List<String> jars = List.of(classPath.split(File.pathSeparator, -1));
        Path loaded = scratch.resolve("loaded");
        try (TrainingGateway gateway = new TrainingGateway()) {
            ClassArchive.run(
                    List.of(
                            "-XX:DumpLoadedClassList=" + loaded,
                            "-XX:TieredStopAtLevel=1",
                            "-Diskra.token=training",
                            "-cp",
                            classPath,
                            SparkSubmit.class.getName(),
                            "--master",
                            "local[2]",
                            "--conf",
                            "spark.app.name=training",
                            "--driver-memory",
                            "1g",
                            "--class",
                            TrainingJob.class.getName(),
                            jars.get(0),
                            scratch.toString(),
                            gateway.master()),
                    onStart);
        }
        List<String> classes = new ArrayList<>(Files.readAllLines(loaded));
        // Iskra's own are few, so those of every operator go in.
        for (String jar : jars) {
            if (new File(jar).getName().startsWith("iskra-")) {
                classes.addAll(classesIn(jar));
            }
        }
        return classes;
    }

    private static List<String> classesIn(String jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return file.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .toList();
        }
    }
}
