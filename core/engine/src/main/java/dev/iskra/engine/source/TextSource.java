package dev.iskra.engine.source;

import dev.iskra.engine.files.Compression;
import dev.iskra.engine.files.FileRange;
import dev.iskra.engine.files.FileRecords;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.files.TextFormat;
import dev.iskra.engine.operator.Excerpt;
import dev.iskra.engine.operator.Task;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of files. */
public final class TextSource extends FileSource {
    private static final long serialVersionUID = 1;
    private static final int WINDOWS = 64;
    private static final int WINDOW_BYTES = 8 << 10;
    private static final long MIN_BYTES_FOR_EXCERPT = 4L * WINDOWS * WINDOW_BYTES;

    public TextSource(FileRange[][] partitions, HadoopSettings settings) {
        super(partitions, settings);
    }

    @Override
    FileRecords open(FileRange range, TextFormat format, FileStores stores) throws IOException {
        return format.open(range, stores);
    }

    @Override
    public @Nullable Excerpt openExcerpt(Task task) {
        FileRange[] ranges = partitions[task.partition()];
        if (ranges.length != 1
                || ranges[0].end == FileRange.WHOLE_FILE
                || Compression.of(ranges[0].path, stores(task)) != Compression.NONE) {
            return null;
        }
        long bytes = ranges[0].end - ranges[0].start;
        if (bytes < MIN_BYTES_FOR_EXCERPT) {
            return null;
        }
        FileRange[] windows = new FileRange[WINDOWS];
        for (int i = 0; i < WINDOWS; i++) {
            long start = ranges[0].start + i * (bytes / WINDOWS);
            windows[i] = new FileRange(ranges[0].path, start, start + WINDOW_BYTES, List.of());
        }
        return new Excerpt(open(windows, task), (double) WINDOWS * WINDOW_BYTES / bytes);
    }

    @Override
    public @Nullable String fileOf(int partition, Task task) {
        FileRange[] ranges = partitions[partition];
        return ranges.length == 1 ? FileStores.withScheme(ranges[0].path) : null;
    }
}
