package org.apache.spark.util;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public final class Utils {
    private Utils() {}

    public static File createTempDir() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(Path.of("target")), "suite")
                .toAbsolutePath()
                .toFile();
    }

    public static File createTempDir(String unusedRoot, String unusedPrefix) throws IOException {
        return createTempDir();
    }

    public static void deleteRecursively(File file) {
        org.apache.hadoop.fs.FileUtil.fullyDelete(file);
    }
}
