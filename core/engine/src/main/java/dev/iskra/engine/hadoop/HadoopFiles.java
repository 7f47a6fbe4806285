package dev.iskra.engine.hadoop;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.files.FileInfo;
import dev.iskra.engine.files.FileStore;
import dev.iskra.engine.files.HadoopSettings;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;

/** Any Hadoop file system. */
public final class HadoopFiles implements FileStore {
    private final HadoopRuntime runtime;
    private final HadoopSettings settings;

    public HadoopFiles(HadoopRuntime runtime, HadoopSettings settings) {
        this.runtime = runtime;
        this.settings = settings;
    }

    public List<FileInfo> glob(String pattern) throws IOException {
        Path path = new Path(pattern);
        FileStatus[] matches = systemOf(path).globStatus(path);
        return matches == null
                ? List.of()
                : Arrays.stream(matches).map(HadoopFiles::describe).toList();
    }

    /** Whether one of the installed codecs takes files of this name. */
    public boolean hasCodec(String path) {
        return codecOf(path) != null;
    }

    public InputStream decompress(String path, InputStream compressed) throws IOException {
        return requireNonNull(codecOf(path)).createInputStream(compressed);
    }

    @Override
    public List<List<String>> hostsByBlock(FileInfo file) throws IOException {
        Path path = new Path(file.path());
        FileStatus status = new FileStatus(file.bytes(), false, 0, file.blockBytes(), 0, path);
        List<List<String>> hosts = new ArrayList<>();
        for (BlockLocation block : systemOf(path).getFileBlockLocations(status, 0, file.bytes())) {
            hosts.add(realHosts(block.getHosts()));
        }
        return hosts;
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
        // The target may appear meanwhile. If it is a file, S3 throws and HDFS says no.
        boolean moved;
        try {
            moved = systemOf(from).rename(from, new Path(target));
        } catch (FileAlreadyExistsException e) {
            moved = false;
        }
        if (!moved) {
            if (stat(target) == null) {
                throw new IOException("Cannot rename " + source + " to " + target);
            }
            return false;
        }
        // If it is a folder, Hadoop has moved the source into it.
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

    /** A store that does not know where its data is says "localhost". */
    static List<String> realHosts(String @Nullable [] hosts) {
        return hosts == null
                ? List.of()
                : Arrays.stream(hosts)
                        .filter(host -> host != null && !host.isEmpty() && !host.equals("localhost"))
                        .toList();
    }

    private FileSystem systemOf(Path path) throws IOException {
        return runtime.systemOf(path, settings);
    }

    private @Nullable CompressionCodec codecOf(String path) {
        return new CompressionCodecFactory(runtime.newConfiguration(settings)).getCodec(new Path(path));
    }

    private static FileInfo describe(FileStatus status) {
        URI uri = status.getPath().toUri();
        String path = "file".equals(uri.getScheme())
                ? uri.getPath()
                : status.getPath().toString();
        return new FileInfo(path, status.isDirectory(), status.getLen(), status.getBlockSize());
    }
}
