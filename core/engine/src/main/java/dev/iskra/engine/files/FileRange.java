package dev.iskra.engine.files;

import java.io.Serializable;

/** The lines of a file that start in {@code (start, end]}, and its first line too if {@code start} is zero. */
public final class FileRange implements Serializable {
    public static final long WHOLE_FILE = Long.MAX_VALUE;
    private static final long serialVersionUID = 1;

    public final String path;
    public final long start;
    public final long end;

    public FileRange(String path, long start, long end) {
        this.path = path;
        this.start = start;
        this.end = end;
    }
}
