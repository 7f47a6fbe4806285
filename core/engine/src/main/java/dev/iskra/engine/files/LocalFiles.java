package dev.iskra.engine.files;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The local disk through the JDK, which is ready a hundred times sooner than Hadoop. */
final class LocalFiles implements FileStore {
    /** Hadoop's figure for the local disk, so that partition counts are Spark's. */
    private static final long BLOCK_BYTES = 32L << 20;

    @Override
    public @Nullable FileInfo stat(String path) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(Path.of(path), BasicFileAttributes.class);
            return new FileInfo(path, attributes.isDirectory(), attributes.size(), BLOCK_BYTES);
        } catch (AccessDeniedException e) {
            throw e;
        } catch (FileSystemException e) {
            // Also a name that is too long or leads through a file, as a list of paths does when read as one.
            return null;
        }
    }

    @Override
    public List<FileInfo> list(String folder) throws IOException {
        List<FileInfo> children = new ArrayList<>();
        try (java.nio.file.DirectoryStream<Path> entries = Files.newDirectoryStream(Path.of(folder))) {
            for (Path entry : entries) {
                FileInfo child = stat(entry.toString());
                // A broken link is listed too, so that reading it fails instead of losing its rows silently.
                children.add(child != null ? child : new FileInfo(entry.toString(), false, 0, BLOCK_BYTES));
            }
        }
        return children;
    }

    @Override
    public InputStream open(String path, long offset) throws IOException {
        InputStream stream = new FileInputStream(path);
        try {
            stream.skipNBytes(offset);
            return stream;
        } catch (IOException e) {
            stream.close();
            throw e;
        }
    }

    /** A pipe or a file of /proc has no size, and lines all the same. */
    @Override
    public boolean isEmpty(FileInfo file) throws IOException {
        if (file.bytes() > 0 || !Files.isRegularFile(Path.of(file.path()))) {
            return false;
        }
        try (InputStream stream = open(file.path(), 0)) {
            return stream.read() < 0;
        }
    }

    @Override
    public OutputStream create(String path) throws IOException {
        return new FileOutputStream(path);
    }

    @Override
    public void makeFolders(String path) throws IOException {
        if (!Files.isDirectory(Path.of(path))) {
            Files.createDirectories(Path.of(path));
        }
    }

    @Override
    public boolean rename(String source, String target) throws IOException {
        try {
            Files.move(Path.of(source), Path.of(target));
            return true;
        } catch (FileSystemException e) {
            if (Files.exists(Path.of(target), LinkOption.NOFOLLOW_LINKS)) {
                return false;
            }
            throw e;
        }
    }

    @Override
    public void delete(String path) throws IOException {
        Path doomed = Path.of(path);
        if (Files.isDirectory(doomed, LinkOption.NOFOLLOW_LINKS)) {
            for (FileInfo child : list(path)) {
                delete(child.path());
            }
        }
        Files.deleteIfExists(doomed);
    }
}
