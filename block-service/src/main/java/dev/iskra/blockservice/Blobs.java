package dev.iskra.blockservice;

import dev.iskra.engine.blocks.BlockStore;
import dev.iskra.engine.blocks.Frame;
import dev.iskra.engine.blocks.StoredBlock;
import dev.iskra.protocol.BlockRef;
import dev.iskra.support.DurableStore;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The blocks that lineage cannot recompute. They live in the durable store, and any server loads one at its first reading. */
@Component
final class Blobs {
    private static final String FOLDER = "blobs";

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
            for (int part = 0, parts = durable.list(folder).size(); part < parts; part++) {
                try (InputStream file = durable.open(folder + "/" + part)) {
                    store.addPart(application, blob, part, Frame.readAll(file));
                }
            }
        } catch (IOException | RuntimeException | Error e) {
            store.drop(application, blob.group());
            throw e;
        }
    }

    private static String folderOf(String application, int group) {
        return FOLDER + "/" + application + "/blob" + group;
    }

    private static String folderOf(String application, BlockRef blob) {
        return folderOf(application, blob.group()) + "/" + blob.attempt();
    }
}
