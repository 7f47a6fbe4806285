package dev.iskra.engine.memory;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A private folder for spill files, made when the first is needed. */
public final class SpillFolder {
    private final Path parent;
    private @Nullable Path folder;
    private long files;

    public SpillFolder(Path parent) {
        this.parent = parent;
    }

    public synchronized Path newFile(String kind) throws IOException {
        if (folder == null) {
            folder = Files.createTempDirectory(Files.createDirectories(parent), "iskra-spill-");
        }
        return folder.resolve(kind + "-" + files++);
    }

    public void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            LoggerFactory.getLogger(SpillFolder.class).warn("Cannot delete {}", file, e);
        }
    }

    /** For when every file has been deleted. */
    public synchronized void remove() {
        if (folder != null) {
            delete(folder);
            folder = null;
        }
    }
}
