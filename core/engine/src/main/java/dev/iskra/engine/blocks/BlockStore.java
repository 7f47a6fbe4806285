package dev.iskra.engine.blocks;

import dev.iskra.engine.memory.MemoryBudget;
import dev.iskra.engine.memory.SpillFolder;
import dev.iskra.protocol.BlockRef;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The blocks of one process. Pages stay in memory until the budget is spent; then the oldest blocks spill. */
public final class BlockStore implements AutoCloseable {
    private final MemoryBudget budget;
    private final SpillFolder folder;

    /** By application, group and attempt. */
    private final Map<String, Map<Integer, Map<Long, StoredBlock>>> blocks = new HashMap<>();

    /** Those with pages in memory, oldest first. */
    private final Set<StoredBlock> resident = new LinkedHashSet<>();

    public BlockStore(MemoryBudget budget, SpillFolder folder) {
        this.budget = budget;
        this.folder = folder;
        budget.spillWith(this::spillOldest);
    }

    public PageSink create(String application, BlockRef name) {
        StoredBlock block = open(application, name);
        return new PageSink() {
            @Override
            public void append(int segment, byte[] page) throws IOException {
                BlockStore.this.append(block, segment, page);
            }

            @Override
            public void finish() {}
        };
    }

    /**
     * Adds the next part of a block that arrives in numbered parts. A repeated part changes nothing.
     *
     * @return false if an earlier part is missing
     */
    public boolean addPart(String application, BlockRef name, int part, List<Frame> frames) throws IOException {
        StoredBlock block = open(application, name);
        synchronized (block.upload) {
            if (part != block.parts) {
                return part < block.parts;
            }
            // Should a page fail to spill, no part will ever follow or repeat this half-added one.
            block.parts = -1;
            for (Frame frame : frames) {
                append(block, frame.segment(), frame.page());
            }
            block.parts = part + 1;
            return true;
        }
    }

    public synchronized @Nullable StoredBlock find(String application, BlockRef name) {
        return blocks.getOrDefault(application, Map.of())
                .getOrDefault(name.group(), Map.of())
                .get(name.attempt());
    }

    public synchronized List<String> applications() {
        return List.copyOf(blocks.keySet());
    }

    public synchronized List<BlockRef> names(String application, String server) {
        List<BlockRef> names = new ArrayList<>();
        blocks.getOrDefault(application, Map.of())
                .forEach((group, attempts) ->
                        attempts.keySet().forEach(attempt -> names.add(new BlockRef(server, group, attempt))));
        return names;
    }

    public void drop(String application, int group) {
        Map<Long, StoredBlock> dropped;
        synchronized (this) {
            Map<Integer, Map<Long, StoredBlock>> groups = blocks.get(application);
            dropped = groups == null ? null : groups.remove(group);
        }
        if (dropped != null) {
            dropAll(dropped);
        }
    }

    public void drop(String application) {
        Map<Integer, Map<Long, StoredBlock>> groups;
        synchronized (this) {
            groups = blocks.remove(application);
        }
        if (groups != null) {
            for (Map<Long, StoredBlock> group : groups.values()) {
                dropAll(group);
            }
        }
    }

    @Override
    public void close() {
        for (String application : applications()) {
            drop(application);
        }
        folder.remove();
    }

    private synchronized StoredBlock open(String application, BlockRef name) {
        Map<Long, StoredBlock> group = blocks.computeIfAbsent(application, unused -> new HashMap<>())
                .computeIfAbsent(name.group(), unused -> new HashMap<>());
        return group.computeIfAbsent(name.attempt(), unused -> new StoredBlock(group, budget, folder));
    }

    private void append(StoredBlock block, int segment, byte[] page) throws IOException {
        long bytes = (long) page.length + StoredBlock.PAGE_OVERHEAD_BYTES;
        boolean fits;
        try {
            // To push out its own shuffle would gain nothing, and would make every page outlive a collection.
            fits = budget.reserveIfFree(bytes) || (!isOldestOfGroupOf(block) && budget.reserve(bytes));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        block.append(segment, page, fits ? bytes : 0);
        if (fits) {
            synchronized (this) {
                resident.add(block);
            }
        } else {
            block.spill();
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private synchronized boolean isOldestOfGroupOf(StoredBlock block) {
        return !resident.isEmpty() && resident.iterator().next().group == block.group;
    }

    private boolean spillOldest() {
        StoredBlock oldest;
        synchronized (this) {
            if (resident.isEmpty()) {
                return false;
            }
            oldest = resident.iterator().next();
            resident.remove(oldest);
        }
        try {
            oldest.spill();
            return true;
        } catch (IOException e) {
            synchronized (this) {
                resident.add(oldest);
            }
            throw new UncheckedIOException(e);
        }
    }

    private void dropAll(Map<Long, StoredBlock> group) {
        for (StoredBlock block : group.values()) {
            drop(block);
        }
    }

    private void drop(StoredBlock block) {
        block.drop();
        synchronized (this) {
            resident.remove(block);
        }
    }
}
