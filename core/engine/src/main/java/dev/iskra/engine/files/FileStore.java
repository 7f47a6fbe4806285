package dev.iskra.engine.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Iskra needs of a file system. Paths are absolute, and no character in them is special. */
public interface FileStore {
    /** Null if nothing is there. */
    @Nullable
    FileInfo stat(String path) throws IOException;

    List<FileInfo> list(String folder) throws IOException;

    InputStream open(String path, long offset) throws IOException;

    /** Replaces any file of that name. Make the folder first. */
    OutputStream create(String path) throws IOException;

    void makeFolders(String path) throws IOException;

    /** Returns false, and moves nothing, if the target exists. */
    boolean rename(String source, String target) throws IOException;

    /** Deletes a file or a whole folder, if it exists. */
    void delete(String path) throws IOException;

    /** For each block of the file, the machines that store it; empty where that means nothing. */
    default List<List<String>> hostsByBlock(FileInfo file) throws IOException {
        return List.of();
    }

    default boolean isEmpty(FileInfo file) throws IOException {
        return file.bytes() == 0;
    }
}
