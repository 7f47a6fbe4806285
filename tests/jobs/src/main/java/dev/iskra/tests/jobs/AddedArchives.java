package dev.iskra.tests.jobs;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;

/** Archives that the driver adds. */
public final class AddedArchives {
    private AddedArchives() {}

    @Gives("[[zipped], [zipped], zipped, true]")
    public static Object aZipOrJarIsAFolderOfItsNameOrAlias(JavaSparkContext context, Path folder) throws IOException {
        Path zip = folder.resolve("words.zip");
        try (ZipOutputStream entries = new ZipOutputStream(Files.newOutputStream(zip))) {
            entries.putNextEntry(new ZipEntry("in/a.txt"));
            entries.write("zipped".getBytes(StandardCharsets.UTF_8));
        }
        context.sc().addArchive(zip.toString());
        context.sc().addArchive(zip.toString());
        context.sc().addArchive(Files.copy(zip, folder.resolve("words.jar")) + "#alias");
        return List.of(
                AddedFiles.onTasks(context, "words.zip/in/a.txt"),
                AddedFiles.onTasks(context, "alias/in/a.txt"),
                Files.readString(Path.of(SparkFiles.get("alias/in/a.txt"))),
                context.sc().listArchives().mkString(",").contains("/words.jar#alias"));
    }

    @Gives("[[true false true text], [true false true text]]")
    public static Object aTarKeepsExecutableBitsAndLinks(JavaSparkContext context, Path folder) throws Exception {
        Path tree = Files.createDirectories(folder.resolve("packed/bin")).getParent();
        Files.writeString(tree.resolve("bin/run"), "#!/bin/sh").toFile().setExecutable(true);
        Files.writeString(tree.resolve("data"), "text");
        Files.createSymbolicLink(tree.resolve("bin/link"), Path.of("../data"));
        List<Object> seen = new ArrayList<>();
        for (String name : List.of("tools.tar.gz", "tools.tgz")) {
            String archive = folder.resolve(name).toString();
            new ProcessBuilder("tar", "-czf", archive, "-C", tree.toString(), ".")
                    .start()
                    .waitFor();
            context.sc().addArchive(archive);
            seen.add(context.parallelize(Observe.range(6), 6)
                    .map(n -> {
                        Path root = Path.of(SparkFiles.get(name));
                        return Files.isExecutable(root.resolve("bin/run")) + " "
                                + Files.isExecutable(root.resolve("data")) + " "
                                + Files.isSymbolicLink(root.resolve("bin/link")) + " "
                                + Files.readString(root.resolve("bin/link"));
                    })
                    .distinct()
                    .collect());
        }
        return seen;
    }

    @Gives("[as it is]")
    public static Object anotherFileIsCopied(JavaSparkContext context, Path folder) throws IOException {
        context.sc()
                .addArchive(Files.writeString(folder.resolve("plain.dat"), "as it is")
                        .toString());
        return AddedFiles.onTasks(context, "plain.dat");
    }
}
