package dev.iskra.engine.source;

import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.operator.Task;
import java.io.FileNotFoundException;
import java.io.IOException;
import org.slf4j.LoggerFactory;

/** What becomes of a file that cannot be read. */
public final class ReadFailures {
    private ReadFailures() {}

    /** Throws an error that names the file, unless the application has asked to go on without the rest of it. */
    public static void report(Exception failure, String file, Task task) throws IOException, InterruptedException {
        task.checkAlive();
        if (file.contains("/datasets/")) {
            // No setting lets a job go on with a part of a version.
            task.files()
                    .datasets()
                    .requireVersionOf(file.startsWith("file:") ? file.substring("file:".length()) : file);
        }
        boolean missing = failure instanceof FileNotFoundException
                && !String.valueOf(failure.getMessage()).contains("Permission denied");
        String setting = missing ? "spark.files.ignoreMissingFiles" : "spark.files.ignoreCorruptFiles";
        if (Boolean.parseBoolean(task.settings().get(setting, "false").strip())) {
            LoggerFactory.getLogger(ReadFailures.class).warn("Skipping the rest of {}: {}", file, failure.toString());
        } else if (missing && (FileStores.isLocal(file) || file.startsWith("file:"))) {
            throw new IOException(
                    "Cannot read " + file
                            + ": it was there when the input was listed, but this executor does not see it. On a platform of several machines, read from a file system that all executors see",
                    failure);
        } else {
            throw new IOException("Cannot read " + file + ": " + failure, failure);
        }
    }
}
