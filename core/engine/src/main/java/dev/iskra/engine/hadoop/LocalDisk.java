package dev.iskra.engine.hadoop;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * Hadoop's local file system, which without its native library starts a process for each file that it lists or creates.
 * This one asks the JDK instead, and lists a folder in the order of its names.
 */
public final class LocalDisk extends LocalFileSystem {
    public LocalDisk() {
        super(new Raw());
    }

    private static final class Raw extends RawLocalFileSystem {
        @Override
        public FileStatus getFileStatus(Path path) throws IOException {
            PosixFileAttributes file;
            try {
                file = Files.readAttributes(pathToFile(path).toPath(), PosixFileAttributes.class);
            } catch (FileSystemException e) {
                throw (IOException) new FileNotFoundException("File " + path + " does not exist").initCause(e);
            }
            return new FileStatus(
                    file.size(),
                    file.isDirectory(),
                    1,
                    getDefaultBlockSize(path),
                    file.lastModifiedTime().toMillis(),
                    file.lastAccessTime().toMillis(),
                    FsPermission.valueOf("-" + PosixFilePermissions.toString(file.permissions())),
                    file.owner().getName(),
                    file.group().getName(),
                    makeQualified(path));
        }

        @Override
        public FileStatus[] listStatus(Path folder) throws IOException {
            FileStatus[] children = super.listStatus(folder);
            Arrays.sort(children);
            return children;
        }

        @Override
        public void setPermission(Path path, FsPermission permission) throws IOException {
            if (permission.getStickyBit()) {
                super.setPermission(path, permission);
            } else {
                Files.setPosixFilePermissions(
                        pathToFile(path).toPath(), PosixFilePermissions.fromString(permission.toString()));
            }
        }
    }
}
