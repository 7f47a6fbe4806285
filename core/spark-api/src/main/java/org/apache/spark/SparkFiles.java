package org.apache.spark;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.engine.task.CurrentApplication;
import java.io.File;
import java.io.IOException;

/** Finds this process's copies of the files that {@code addFile} added. */
public final class SparkFiles {
    private SparkFiles() {}

    public static String get(String name) {
        return new File(getRootDirectory(), name).getAbsolutePath();
    }

    public static String getRootDirectory() {
        ApplicationRuntime runtime = CurrentApplication.find();
        if (runtime == null) {
            throw new IllegalStateException("SparkFiles needs a running SparkContext.");
        }
        try {
            return runtime.added().root().toString();
        } catch (IOException e) {
            throw Unchecked.rethrow(e);
        }
    }
}
