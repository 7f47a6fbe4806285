package dev.iskra.engine.datasets;

import dev.iskra.engine.files.FileStores;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/**
 * Removes what killed processes have left among the datasets. A platform's scheduler sees to the drafts of its own
 * drivers. A local run has nobody to outlive it, so it holds a lock by which others can tell that it has died.
 */
public final class Leftovers {
    private static final String LOCK = ".lock";
    private static final Duration DRAFT_LIFE = Duration.ofDays(7);

    /** Whoever put it there is most likely deleting it still. */
    private static final Duration TRASH_LIFE = Duration.ofMinutes(10);

    private final DatasetStore store;

    public Leftovers(DatasetStore store) {
        this.store = store;
    }

    /** Has the draft removed if this process dies before the result is closed. */
    public Closeable guard(String draft) throws IOException {
        if (!FileStores.isLocal(store.root)) {
            return () -> {};
        }
        Path unlocked = Files.createDirectories(Path.of(store.drafts())).resolve(draft + ".new");
        FileChannel file = FileChannel.open(unlocked, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            file.lock();
            Path locked = Files.move(unlocked, lockOf(draft));
            return () -> {
                try (file) {
                    Files.deleteIfExists(locked);
                }
            };
        } catch (IOException e) {
            file.close();
            Files.deleteIfExists(unlocked);
            throw e;
        }
    }

    public void sweep() throws IOException {
        store.requireFormat();
        for (String name : store.namesIn(store.drafts())) {
            if (name.endsWith(LOCK) && FileStores.isLocal(store.root)) {
                sweepIfDead(name.substring(0, name.length() - LOCK.length()));
            } else if (isOlder(name, DRAFT_LIFE)) {
                store.discard(store.drafts() + "/" + name);
            }
        }
        for (String name : store.namesIn(store.trash())) {
            if (isOlder(name, TRASH_LIFE)) {
                store.discard(store.trash() + "/" + name);
            }
        }
    }

    private void sweepIfDead(String draft) throws IOException {
        // Closing a file gives up every lock that this process has on it.
        if (draft.contains("-" + ProcessHandle.current().pid() + "-")) {
            return;
        }
        try (FileChannel file = FileChannel.open(lockOf(draft));
                FileLock lock = file.tryLock(0, Long.MAX_VALUE, true)) {
            if (lock != null) {
                new Draft(store, draft).discard();
                Files.deleteIfExists(lockOf(draft));
            }
        } catch (NoSuchFileException | OverlappingFileLockException e) {
            // The save has ended, or another thread is sweeping it.
        }
    }

    private Path lockOf(String draft) {
        return Path.of(store.drafts(), draft + LOCK);
    }

    private static boolean isOlder(String id, Duration age) {
        return id.matches("\\d{1,18}-.*")
                && System.currentTimeMillis() - Long.parseLong(id.substring(0, id.indexOf('-'))) > age.toMillis();
    }
}
