package dev.iskra.cli.archive;

import dev.iskra.cli.submit.SparkSubmit;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes the class archive of spark-submit, whose class path this JVM has. The scripts start it in the background. */
public final class SubmitArchive {
    private SubmitArchive() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String classPath = System.getProperty("java.class.path");
        String ownJar = classPath.split(File.pathSeparator, 2)[0];
        new ClassArchive(Path.of(args[0]))
                .create(
                        classPath,
                        scratch -> {
                            Path loaded = scratch.resolve("loaded");
                            ClassArchive.run(
                                    List.of(
                                            "-XX:DumpLoadedClassList=" + loaded,
                                            "-XX:TieredStopAtLevel=1",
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
                                            ownJar,
                                            scratch.toString()),
                                    process -> {});
                            return Files.readAllLines(loaded);
                        },
                        process -> {});
    }
}
