package dev.iskra.engine.spill;

import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.PageWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds one group after another: as a list, or on disk if it is more than one record may take of the heap. */
public final class GroupBuilder {
    private static final int OVERHEAD_BYTES = 48;

    private final Workspace workspace;
    private List<@Nullable Object> list = new ArrayList<>();
    private long heapBytes;
    private @Nullable Disk disk;

    // Of the current group, once it is on disk.
    private long start;
    private long written;

    private record Disk(SpillFile file, PageWriter writer) {}

    public GroupBuilder(Workspace workspace) {
        this.workspace = workspace;
    }

    /** What values take of the heap, by their number and their encoded size. */
    public static long decodedBytes(long values, long encodedBytes) {
        return OVERHEAD_BYTES * values + 2 * encodedBytes;
    }

    public void add(Decoder value) throws Exception {
        if (written > 0) {
            nextOnDisk().copy(value, 1);
            return;
        }
        int from = value.position();
        list.add(value.read());
        heapBytes += decodedBytes(1, value.position() - from);
        if (heapBytes > workspace.memory().largestRecord() && list.size() > 1) {
            for (Object gathered : list) {
                nextOnDisk().write(gathered);
            }
            list = new ArrayList<>();
        }
    }

    /** For a group that is known to be large: where to write its next value. */
    public PageWriter nextOnDisk() throws Exception {
        if (disk == null) {
            SpillFile file = new SpillFile(workspace.memory().folder(), workspace.meter());
            // A cached group outlives the task. Its file closes when the collector finds it unreachable.
            if (!workspace.fillsCache()) {
                workspace.closeAtEnd(file);
            }
            disk = new Disk(file, new PageWriter(workspace.newEncoder(), file::append));
        }
        if (written++ == 0) {
            start = disk.file().size();
        }
        disk.writer().startRecord();
        return disk.writer();
    }

    public Collection<@Nullable Object> finish() throws Exception {
        Collection<@Nullable Object> group = list;
        if (disk != null && written > 0) {
            disk.writer().flush();
            group = new LargeGroup(disk.file(), start, disk.file().size(), written, workspace.codecs());
        }
        list = new ArrayList<>();
        heapBytes = 0;
        written = 0;
        return group;
    }
}
