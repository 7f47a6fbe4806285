package dev.iskra.tests.jobs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;

/** What holds of added files in every mode, where Spark's modes differ. */
public final class SoundAddedFiles {
    private SoundAddedFiles() {}

    @Gives("[A, B]")
    public static Object pipeFindsAnAddedScript(JavaSparkContext context, Path folder) throws IOException {
        Path script = Files.writeString(folder.resolve("shout.sh"), "#!/bin/sh\ntr a-z A-Z\n");
        context.addFile(script.toString());
        Files.delete(script);
        return context.parallelize(List.of("a", "b"), 2).pipe("./shout.sh").collect();
    }

    @Gives("[java.lang.IllegalArgumentException, [one]]")
    public static Object aSecondFileOfOneNameIsRefusedAndHarmless(JavaSparkContext context, Path folder)
            throws IOException {
        context.addFile(Files.writeString(folder.resolve("twin"), "one").toString());
        Path twin =
                Files.writeString(Files.createDirectory(folder.resolve("other")).resolve("twin"), "two");
        return List.of(Observe.thrown(() -> context.addFile(twin.toString())), AddedFiles.onTasks(context, "twin"));
    }

    @Gives("[[named], [signed]]")
    public static Object aFileTakesAnAliasUnlessTheSignIsInItsName(JavaSparkContext context, Path folder)
            throws IOException {
        context.addFile(Files.writeString(folder.resolve("prod.conf"), "named") + "#app.conf");
        context.addFile(Files.writeString(folder.resolve("c#.txt"), "signed").toString());
        return List.of(AddedFiles.onTasks(context, "app.conf"), AddedFiles.onTasks(context, "c#.txt"));
    }
}
