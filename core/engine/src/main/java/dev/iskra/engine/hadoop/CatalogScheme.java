package dev.iskra.engine.hadoop;

import dev.iskra.engine.datasets.DatasetAddress;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/**
 * Lets a dataset's address be put in a Hadoop job, whose setters ask for the path's file system. It serves no files: one by
 * one, they would be neither pinned nor published.
 */
public final class CatalogScheme extends FileSystem {
    private URI uri = URI.create(DatasetAddress.SCHEME + ":///");

    @Override
    public void initialize(URI name, Configuration configuration) throws IOException {
        super.initialize(name, configuration);
        uri = new Path(name.getScheme(), name.getAuthority(), "/").toUri();
    }

    @Override
    public String getScheme() {
        return DatasetAddress.SCHEME;
    }

    @Override
    public URI getUri() {
        return uri;
    }

    @Override
    public Path getWorkingDirectory() {
        return new Path(uri);
    }

    @Override
    public void setWorkingDirectory(Path path) {
        throw refusal(path);
    }

    @Override
    public FileStatus getFileStatus(Path path) {
        throw refusal(path);
    }

    @Override
    public FileStatus[] listStatus(Path path) {
        throw refusal(path);
    }

    @Override
    public FSDataInputStream open(Path path, int bufferBytes) {
        throw refusal(path);
    }

    @Override
    public FSDataOutputStream create(
            Path path,
            FsPermission permission,
            boolean overwrite,
            int bufferBytes,
            short replication,
            long blockBytes,
            Progressable progress) {
        throw refusal(path);
    }

    @Override
    public FSDataOutputStream append(Path path, int bufferBytes, Progressable progress) {
        throw refusal(path);
    }

    @Override
    public boolean mkdirs(Path path, FsPermission permission) {
        throw refusal(path);
    }

    @Override
    public boolean rename(Path source, Path target) {
        throw refusal(source);
    }

    @Override
    public boolean delete(Path path, boolean recursive) {
        throw refusal(path);
    }

    private static IskraException refusal(Path path) {
        return new IskraException(
                ErrorCode.UNSUPPORTED,
                path + " is a dataset, which only an RDD's readers and saves can use.",
                "A save needs no check or delete before it, since it makes a new version. For all else use `iskra datasets`.");
    }
}
