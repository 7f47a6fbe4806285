package dev.iskra.support;

import dev.iskra.support.settings.Setting;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.springframework.util.FileSystemUtils;

/** One process's scratch space. */
public final class WorkFolder implements Closeable {
    private final Path root;
    private final boolean temporary;
    private final FileChannel lock;

    /** Takes a temporary folder if {@code location} is empty. */
    WorkFolder(String location) {
        temporary = location.isEmpty();
        try {
            root = temporary
                    ? Files.createTempDirectory("iskra-work-")
                    : Files.createDirectories(Path.of(location).toAbsolutePath());
            lock = FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw Setting.WORK_FOLDER.wrong("is " + root + ", which another process uses", null);
            }
        } catch (IOException e) {
            throw Setting.WORK_FOLDER.wrong("cannot be written (" + e + ")", e);
        }
    }

    /** Returns a folder, emptied of what a killed predecessor left in it. */
    public Path fresh(String name) throws IOException {
        Path folder = root.resolve(name);
        FileSystemUtils.deleteRecursively(folder);
        return Files.createDirectories(folder);
    }

    @Override
    public void close() throws IOException {
        lock.close();
        if (temporary) {
            FileSystemUtils.deleteRecursively(root);
        }
    }
}
