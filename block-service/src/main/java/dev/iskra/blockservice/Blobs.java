package dev.iskra.blockservice;

import dev.iskra.engine.blocks.BlockStore;
import dev.iskra.engine.blocks.Frame;
import dev.iskra.engine.blocks.StoredBlock;
import dev.iskra.protocol.BlockRef;
import dev.iskra.support.DurableStore;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * The blocks that lineage cannot recompute, and those of servers that have left. They live in the durable store, and
 * any server loads one at its first reading.
 */
@Component
final class Blobs {
    private static final String FOLDER = "blobs";
    private static final int LOADED_AT_ONCE_BYTES = 4 << 20;

    private final DurableStore durable;
    private final BlockStore store;
    private final Set<String> applications = ConcurrentHashMap.newKeySet();

    /** One blob is loaded once, and others meanwhile. */
    private final List<Object> loadLocks =
            Stream.generate(Object::new).limit(32).toList();

    Blobs(DurableStore durable, BlockStore store) throws IOException {
        this.durable = durable;
        this.store = store;
        // Some may have ended while no block server was up.
        applications.addAll(durable.list(FOLDER));
    }

    Set<String> applications() {
        return Set.copyOf(applications);
    }

    void addPart(String application, BlockRef blob, int part, List<Frame> frames) throws IOException {
        applications.add(application);
        durable.put(folderOf(application, blob) + "/" + part, target -> Frame.writeAll(frames, target));
    }

    /** Each becomes one file, so that none is ever found in part. */
    void takeIn(String application, List<BlockRef> blocks) throws IOException {
        for (BlockRef name : blocks) {
            StoredBlock block = BlockRef.isBlob(name.group()) ? null : store.find(application, name);
            try {
                if (block != null) {
                    durable.put(folderOf(application, name) + "/0", block::writeTo);
                }
            } catch (IOException e) {
                // It may have been released meanwhile.
                if (store.find(application, name) != null) {
                    throw e;
                }
            }
        }
    }

    @Nullable
    StoredBlock find(String application, BlockRef blob) throws IOException {
        synchronized (
                loadLocks.get(
                        Math.floorMod(application.hashCode() + blob.group() + blob.attempt(), loadLocks.size()))) {
            if (store.find(application, blob) == null) {
                load(application, blob);
            }
            return store.find(application, blob);
        }
    }

    void delete(String application, int group) throws IOException {
        durable.delete(folderOf(application, group));
    }

    void delete(String application) throws IOException {
        durable.delete(FOLDER + "/" + application);
        applications.remove(application);
    }

    private void load(String application, BlockRef blob) throws IOException {
        String folder = folderOf(application, blob);
        try {
            int added = 0;
            for (int part = 0, parts = durable.list(folder).size(); part < parts; part++) {
                try (InputStream file = durable.open(folder + "/" + part)) {
                    for (boolean more = true; more; ) {
                        List<Frame> frames = new ArrayList<>();
                        for (long bytes = 0; more && bytes < LOADED_AT_ONCE_BYTES; ) {
                            Frame frame = Frame.read(file);
                            more = !frame.isEnd();
                            bytes += frame.page().length;
                            if (more) {
                                frames.add(frame);
                            }
                        }
                        store.addPart(application, blob, added++, frames);
                    }
                }
            }
        } catch (IOException | RuntimeException | Error e) {
            store.drop(application, blob.group());
            throw e;
        }
    }

    private static String folderOf(String application, int group) {
        return FOLDER + "/" + application + "/group" + group;
    }

    private static String folderOf(String application, BlockRef blob) {
        return folderOf(application, blob.group()) + "/" + blob.attempt();
    }
}
