package dev.iskra.engine.blocks;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.memory.MemoryBudget;
import dev.iskra.engine.memory.SpillFolder;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One block's pages, each in memory or in the block's one spill file, indexed by segment. */
public final class StoredBlock {
    /** What an entry and an array's header add to a page, which tells when pages are tiny. */
    static final int PAGE_OVERHEAD_BYTES = 56;

    private static final class Entry {
        final int length;
        byte @Nullable [] page;
        long offset;

        @Nullable
        Entry next;

        Entry(byte[] page) {
            this.page = page;
            length = page.length;
        }
    }

    /** Guards {@link #parts}. Not the block's own lock, since adding a part may spill other blocks. */
    final Object upload = new Object();

    int parts;

    /** The same object for all blocks of one shuffle. */
    final Object group;

    private final MemoryBudget budget;
    private final SpillFolder folder;
    private final List<Entry> resident = new ArrayList<>();
    private @Nullable Entry[] first = new Entry[1];
    private @Nullable Entry[] last = new Entry[1];
    private @Nullable Path file;
    private long fileBytes;
    private long reservedBytes;
    private boolean dropped;

    StoredBlock(Object group, MemoryBudget budget, SpillFolder folder) {
        this.group = group;
        this.budget = budget;
        this.folder = folder;
    }

    /** The bytes of the segment's frames, after the first {@code skip}. */
    public synchronized long framedBytes(int segment, int skip) {
        long bytes = 0;
        for (Entry entry = entryOf(segment, skip); entry != null; entry = entry.next) {
            bytes += Frame.HEADER_BYTES + entry.length;
        }
        return bytes;
    }

    public synchronized PageSource read(int segment, int skip) {
        return new Reader(entryOf(segment, skip));
    }

    /** Writes all its pages as frames, and the end. */
    public void writeTo(OutputStream target) throws IOException {
        for (int segment = 0; segment < segments(); segment++) {
            try (PageSource pages = read(segment, 0)) {
                for (byte[] page = pages.next(); page != null; page = pages.next()) {
                    new Frame(segment, page).write(target);
                }
            }
        }
        Frame.END.write(target);
    }

    /** Takes over the bytes that were reserved for the page. */
    synchronized void append(int segment, byte[] page, long reserved) {
        if (dropped) {
            budget.release(reserved);
            return;
        }
        if (segment >= first.length) {
            first = Arrays.copyOf(first, Math.max(segment + 1, 2 * first.length));
            last = Arrays.copyOf(last, first.length);
        }
        Entry entry = new Entry(page);
        Entry previous = last[segment];
        if (previous == null) {
            first[segment] = entry;
        } else {
            previous.next = entry;
        }
        last[segment] = entry;
        resident.add(entry);
        reservedBytes += reserved;
    }

    /** If this fails, the pages stay in memory. */
    synchronized void spill() throws IOException {
        if (resident.isEmpty()) {
            return;
        }
        if (file == null) {
            file = folder.newFile("block");
        }
        long offset = fileBytes;
        // No channel, which an interrupted task would close in mid-write.
        try (RandomAccessFile target = new RandomAccessFile(file.toFile(), "rw")) {
            target.seek(offset);
            OutputStream buffered = new BufferedOutputStream(new FileOutputStream(target.getFD()));
            for (Entry entry : resident) {
                entry.offset = offset;
                new Frame(0, requireNonNull(entry.page)).write(buffered);
                offset += Frame.HEADER_BYTES + entry.length;
            }
            buffered.flush();
        } catch (IOException e) {
            throw new IOException("Cannot spill to " + file + ": " + e.getMessage(), e);
        }
        fileBytes = offset;
        releaseMemory();
    }

    synchronized void drop() {
        dropped = true;
        releaseMemory();
        if (file != null) {
            folder.delete(file);
        }
    }

    private synchronized int segments() {
        return first.length;
    }

    private void releaseMemory() {
        for (Entry entry : resident) {
            entry.page = null;
        }
        resident.clear();
        budget.release(reservedBytes);
        reservedBytes = 0;
    }

    private @Nullable Entry entryOf(int segment, int index) {
        Entry entry = segment < first.length ? first[segment] : null;
        for (int i = 0; i < index && entry != null; i++) {
            entry = entry.next;
        }
        return entry;
    }

    private final class Reader implements PageSource {
        private @Nullable Entry next;
        private @Nullable FileInputStream spilled;
        private long position;

        Reader(@Nullable Entry first) {
            next = first;
        }

        @Override
        public byte @Nullable [] next() throws IOException {
            Entry entry = next;
            if (entry == null) {
                return null;
            }
            Path source;
            synchronized (StoredBlock.this) {
                if (dropped) {
                    throw new FileNotFoundException("The block was released");
                }
                next = entry.next;
                if (entry.page != null) {
                    return entry.page;
                }
                source = requireNonNull(file);
            }
            try {
                if (spilled == null) {
                    spilled = new FileInputStream(source.toFile());
                }
                spilled.skipNBytes(entry.offset - position);
                position = entry.offset + Frame.HEADER_BYTES + entry.length;
                return Frame.read(spilled, entry.length, entry.length).page();
            } catch (IOException e) {
                throw new IOException("Cannot read the spill file " + source + ": " + e, e);
            }
        }

        @Override
        public void close() throws IOException {
            if (spilled != null) {
                spilled.close();
            }
        }
    }
}
