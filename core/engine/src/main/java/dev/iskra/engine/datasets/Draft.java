package dev.iskra.engine.datasets;

import dev.iskra.engine.files.FileStore;
import dev.iskra.engine.files.FileStores;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A version that is being written. An ordinary save fills its {@link #target}; then it is sealed with a manifest, and
 * published. Every step may be repeated, and of publishing and discarding only one takes effect.
 */
public final class Draft {
    private final DatasetStore store;
    private final FileStore files;
    private final String id;
    private final String folder;

    public Draft(DatasetStore store, String id) {
        this.store = store;
        this.id = id;
        files = store.files;
        folder = store.drafts() + "/" + id;
    }

    /** {@code MILLIS-PID-RANDOM}, from which {@link Leftovers} reads the first two. */
    public static String newId() {
        return System.currentTimeMillis() + "-" + ProcessHandle.current().pid() + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong());
    }

    /** The qualified folder to save to. */
    public String target() {
        if (!FileStores.renamesAtOnce(folder)) {
            throw new IskraException(
                    ErrorCode.UNSUPPORTED,
                    "Datasets need a store that renames a folder in one step, and " + store.root + " is not known to.",
                    "Set " + DatasetStore.SETTING + " to a folder, or to a URI on HDFS or Ozone.");
        }
        return version() + DatasetStore.FILES;
    }

    public void open() throws IOException {
        store.format.checkOrMark();
        files.makeFolders(version());
        files.create(openMark()).close();
    }

    /** A folder with no mark has been made again by a task that outlived the save. */
    public boolean isOpen() throws IOException {
        return files.stat(openMark()) != null;
    }

    public boolean needsSealing() throws IOException {
        return isOpen() && files.stat(manifest()) == null && files.stat(version()) != null;
    }

    public void seal(Author author) throws IOException {
        if (files.stat(target()) == null) {
            files.makeFolders(target()); // The format has written no file.
        }
        List<DatasetStore.Content> contents = store.contentsOf(target());
        long bytes = contents.stream().mapToLong(DatasetStore.Content::bytes).sum();
        String partial = folder + "/" + newId();
        new Manifest(id, bytes, contents.size(), Instant.now(), author).write(files, partial);
        files.rename(partial, manifest());
    }

    /** Makes it the dataset's next version, unless an earlier call has. */
    public void publish(String name) throws IOException {
        DatasetAddress dataset = new DatasetAddress(name, DatasetAddress.LATEST, "");
        boolean moved = files.stat(manifest()) != null
                && store.moveUnlessGone(
                        version(), store.folderOf(dataset.at(new VersionNumbers(store, name).take(folder))));
        if (!moved && !isAmongVersionsOf(dataset)) {
            throw new IskraException(
                    ErrorCode.COMMIT_FAILED,
                    "The files for " + dataset + " were deleted before the save ended.",
                    "Save again.");
        }
        discard();
    }

    public void discard() throws IOException {
        store.discard(folder);
    }

    private boolean isAmongVersionsOf(DatasetAddress dataset) throws IOException {
        List<Integer> versions = store.versions(dataset.name());
        for (int i = versions.size() - 1; i >= 0; i--) {
            Manifest manifest = store.manifest(dataset.at(versions.get(i)));
            if (manifest != null && manifest.draft().equals(id)) {
                return true;
            }
        }
        return false;
    }

    private String version() {
        return folder + "/version";
    }

    private String manifest() {
        return version() + DatasetStore.MANIFEST;
    }

    private String openMark() {
        return folder + "/open";
    }
}
