package dev.iskra.engine.files;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The records of a range of a file. */
public interface FileRecords extends Closeable {
    /** Null after the last. */
    @Nullable
    Object next() throws IOException;

    @Override
    default void close() throws IOException {}
}
