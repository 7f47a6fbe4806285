package dev.iskra.engine.files;

import java.io.Serializable;
import java.util.List;

/** A part of a file. Of a text, the lines that start in {@code (start, end]}, and the first if {@code start} is zero. */
public final class FileRange implements Serializable {
    public static final long WHOLE_FILE = Long.MAX_VALUE;

    private static final long serialVersionUID = 1;

    public final String path;
    public final long start;
    public final long end;

    /** The machines that store it. Only the driver knows them. */
    public final transient List<String> hosts;

    public FileRange(String path, long start, long end, List<String> hosts) {
        this.path = path;
        this.start = start;
        this.end = end;
        this.hosts = hosts;
    }

    @Override
    public String toString() {
        return path;
    }
}
