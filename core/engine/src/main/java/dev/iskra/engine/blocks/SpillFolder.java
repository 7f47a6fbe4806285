package dev.iskra.engine.blocks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A private folder for spill files, made when the first is needed. */
final class SpillFolder {
    private final Path parent;
    private @Nullable Path folder;
    private long files;

    SpillFolder(Path parent) {
        this.parent = parent;
    }

    synchronized Path newFile() throws IOException {
        if (folder == null) {
            folder = Files.createTempDirectory(Files.createDirectories(parent), "iskra-spill-");
        }
        return folder.resolve("block-" + files++);
    }

    void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            LoggerFactory.getLogger(SpillFolder.class).warn("Cannot delete {}", file, e);
        }
    }

    /** For when every file has been deleted. */
    synchronized void remove() {
        if (folder != null) {
            delete(folder);
            folder = null;
        }
    }
}
