package dev.iskra.engine.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Writes an archive's entries into a folder and nowhere else. Symbolic links are made last, in real folders, so nothing
 * is ever written through one. Each climbs no higher than the folder and then only descends, so no chain of them leaves.
 */
final class Unpacking {
    private static final int MAX_ENTRIES = 1_000_000;
    private static final long FREE_BYTES = 1L << 30;
    private static final int MAX_GROWTH = 100;
    private static final int EXECUTABLE = 0111;

    private final Path root;
    private final long maxBytes;
    private final Map<Path, Path> links = new LinkedHashMap<>();
    private final byte[] buffer = new byte[1 << 16];
    private long bytes;
    private int entries;

    Unpacking(Path root, long archiveBytes) {
        this.root = root.toAbsolutePath().normalize();
        maxBytes = FREE_BYTES + MAX_GROWTH * archiveBytes;
    }

    void folder(String name) throws IOException {
        makeFolders(inside(name));
    }

    void file(String name, int mode, long size, InputStream content) throws IOException {
        if (size < 0 || size > maxBytes - bytes) {
            throw new IOException("it unpacks to more than the limit of 1 GB plus " + MAX_GROWTH + " times its size");
        }
        bytes += size;
        Path path = vacate(name);
        long left = size;
        try (OutputStream target = Files.newOutputStream(path)) {
            for (int read = content.read(buffer); read >= 0; read = content.read(buffer)) {
                left -= read;
                if (left < 0) {
                    throw new IOException(name + " is longer than its header says");
                }
                target.write(buffer, 0, read);
            }
        }
        if ((mode & EXECUTABLE) != 0) {
            path.toFile().setExecutable(true);
        }
    }

    void link(String name, String target) throws IOException {
        Path path = vacate(name);
        Path folder = requireNonNull(path.getParent());
        Path reached = folder.resolve(target).normalize();
        if (Path.of(target).isAbsolute() || !reached.startsWith(root)) {
            throw new IOException(name + " is a link to " + target + ", outside the archive's folder");
        }
        links.put(path, reached.equals(folder) ? Path.of(".") : folder.relativize(reached));
    }

    void hardLink(String name, String target) throws IOException {
        Path original = inside(target);
        if (!Files.isRegularFile(original)) {
            throw new IOException(name + " is a link to " + target + ", which is no file of the archive");
        }
        // Tar writes a file that it was given twice as a link to itself.
        if (!original.equals(inside(name))) {
            Files.createLink(vacate(name), original);
        }
    }

    void finish() throws IOException {
        for (Map.Entry<Path, Path> link : links.entrySet()) {
            Files.createSymbolicLink(link.getKey(), link.getValue());
        }
    }

    /** Of two entries with one name, the later counts. */
    private Path vacate(String name) throws IOException {
        Path path = inside(name);
        if (Files.isDirectory(path)) {
            throw new FileAlreadyExistsException(name);
        }
        makeFolders(requireNonNull(path.getParent()));
        links.remove(path);
        Files.deleteIfExists(path);
        count();
        return path;
    }

    private void makeFolders(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Path made = root;
            for (Path step : root.relativize(folder)) {
                made = made.resolve(step);
                if (!Files.isDirectory(made)) {
                    count();
                    Files.createDirectory(made);
                }
            }
        }
    }

    private void count() throws IOException {
        if (++entries > MAX_ENTRIES) {
            throw new IOException("it holds more than the limit of " + MAX_ENTRIES + " files and folders");
        }
    }

    private Path inside(String name) throws IOException {
        Path path = root.resolve(name).normalize();
        if (!path.startsWith(root)) {
            throw new IOException(name + " lies outside the archive's folder");
        }
        return path;
    }
}
