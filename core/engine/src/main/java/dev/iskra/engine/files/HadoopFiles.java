package dev.iskra.engine.files;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.Settings;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;

/** Any Hadoop file system. The instances are one application's, so that it never uses another's credentials. */
final class HadoopFiles implements FileStore, Closeable {
    private static final String SETTING_PREFIX = "spark.hadoop.";

    private final Configuration configuration = new Configuration();
    private final Map<String, FileSystem> systems = new HashMap<>();

    HadoopFiles(Settings settings, ClassLoader loader) {
        configuration.setClassLoader(loader);
        settings.asMap().forEach((key, value) -> {
            if (key.startsWith(SETTING_PREFIX)) {
                configuration.set(key.substring(SETTING_PREFIX.length()), value);
            }
        });
    }

    List<FileInfo> glob(String pattern) throws IOException {
        Path path = new Path(pattern);
        FileStatus[] matches = systemOf(path).globStatus(path);
        return matches == null
                ? List.of()
                : Arrays.stream(matches).map(HadoopFiles::describe).toList();
    }

    InputStream decompress(String path, InputStream compressed) throws IOException {
        CompressionCodec codec = new CompressionCodecFactory(configuration).getCodec(new Path(path));
        try {
            return requireNonNull(codec, "none is installed").createInputStream(compressed);
        } catch (RuntimeException | LinkageError e) {
            // How Hadoop says that a codec's library is missing.
            throw new IskraException(
                    ErrorCode.UNSUPPORTED,
                    "There is no working codec for " + path + " (" + e.getMessage() + ").",
                    "Compress it with gzip or bzip2 instead.",
                    e);
        }
    }

    @Override
    public @Nullable FileInfo stat(String name) throws IOException {
        Path path = new Path(name);
        try {
            return describe(systemOf(path).getFileStatus(path));
        } catch (FileNotFoundException e) {
            return null;
        }
    }

    @Override
    public List<FileInfo> list(String folder) throws IOException {
        Path path = new Path(folder);
        return Arrays.stream(systemOf(path).listStatus(path))
                .map(HadoopFiles::describe)
                .toList();
    }

    @Override
    public InputStream open(String name, long offset) throws IOException {
        Path path = new Path(name);
        FSDataInputStream stream = systemOf(path).open(path);
        try {
            stream.seek(offset);
            return stream;
        } catch (IOException e) {
            stream.close();
            throw e;
        }
    }

    @Override
    public OutputStream create(String name) throws IOException {
        Path path = new Path(name);
        return systemOf(path).create(path, true);
    }

    @Override
    public void makeFolders(String name) throws IOException {
        Path path = new Path(name);
        if (!systemOf(path).mkdirs(path)) {
            throw new IOException("Cannot make the folder " + name);
        }
    }

    @Override
    public boolean rename(String source, String target) throws IOException {
        if (stat(target) != null) {
            return false;
        }
        Path from = new Path(source);
        if (!systemOf(from).rename(from, new Path(target))) {
            throw new IOException("Cannot rename " + source + " to " + target);
        }
        // If the target appeared meanwhile, Hadoop has moved the source into it.
        Path nested = new Path(target, from.getName());
        if (stat(nested.toString()) == null) {
            return true;
        }
        systemOf(from).rename(nested, from);
        return false;
    }

    @Override
    public void delete(String name) throws IOException {
        Path path = new Path(name);
        systemOf(path).delete(path, true);
    }

    @Override
    public synchronized void close() throws IOException {
        for (FileSystem system : systems.values()) {
            system.close();
        }
        systems.clear();
    }

    private synchronized FileSystem systemOf(Path path) throws IOException {
        URI uri = path.toUri().getScheme() == null ? URI.create("file:///") : path.toUri();
        String key = uri.getScheme() + "://" + uri.getAuthority();
        FileSystem system = systems.get(key);
        if (system == null) {
            requireInstalled(uri.getScheme());
            system = FileSystem.newInstance(uri, configuration);
            systems.put(key, system);
        }
        return system;
    }

    private void requireInstalled(String scheme) {
        try {
            FileSystem.getFileSystemClass(scheme, configuration);
        } catch (IOException | RuntimeException e) {
            throw new IskraException(
                    ErrorCode.UNSUPPORTED,
                    "There is no file system for paths that start with " + scheme + ":.",
                    "Check the path, or add its Hadoop connector with --jars.",
                    e);
        }
    }

    private static FileInfo describe(FileStatus status) {
        URI uri = status.getPath().toUri();
        String path = "file".equals(uri.getScheme())
                ? uri.getPath()
                : status.getPath().toString();
        return new FileInfo(path, status.isDirectory(), status.getLen(), status.getBlockSize());
    }
}
