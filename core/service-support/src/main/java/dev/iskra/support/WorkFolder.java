package dev.iskra.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.util.FileSystemUtils;

/** One process's scratch space. */
public final class WorkFolder {
    private final Path root;

    WorkFolder(Path root) {
        this.root = root;
    }

    /** Returns a folder, emptied of what a killed predecessor left in it. */
    public Path fresh(String name) throws IOException {
        Path folder = root.resolve(name);
        FileSystemUtils.deleteRecursively(folder);
        return Files.createDirectories(folder);
    }
}
