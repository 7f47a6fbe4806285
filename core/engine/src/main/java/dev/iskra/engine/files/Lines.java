package dev.iskra.engine.files;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The lines of a range of a file. LF, CR and CRLF each end a line, and a byte order mark is no part of the first. */
public interface Lines extends FileRecords {
    @Override
    @Nullable
    String next() throws IOException;
}
