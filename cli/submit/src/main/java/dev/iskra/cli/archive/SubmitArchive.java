package dev.iskra.cli.archive;

import dev.iskra.cli.submit.SparkSubmit;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;

/** Makes the class archive of spark-submit, whose class path this JVM has. The scripts start it in the background. */
public final class SubmitArchive {
    private static final String CLASS_PATH = System.getProperty("java.class.path");
    private static final List<String> JARS = List.of(CLASS_PATH.split(File.pathSeparator, -1));

    private SubmitArchive() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        new ClassArchive(Path.of(args[0])).create(CLASS_PATH, SubmitArchive::train, process -> {});
    }

    private static List<String> train(Path scratch) throws IOException, InterruptedException {
        Path loaded = scratch.resolve("loaded");
        try (TrainingGateway gateway = new TrainingGateway()) {
            ClassArchive.run(
                    List.of(
                            "-XX:DumpLoadedClassList=" + loaded,
                            "-XX:TieredStopAtLevel=1",
                            "-Diskra.token=training",
                            "-cp",
                            CLASS_PATH,
                            SparkSubmit.class.getName(),
                            "--master",
                            "local[2]",
                            "--conf",
                            "spark.app.name=training",
                            "--driver-memory",
                            "1g",
                            "--class",
                            TrainingJob.class.getName(),
                            JARS.get(0),
                            scratch.toString(),
                            gateway.master()),
                    process -> {});
        }
        List<String> classes = new ArrayList<>(Files.readAllLines(loaded));
        // Iskra's own are few, so those of every operator go in.
        for (String jar : JARS) {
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
