package dev.iskra.engine.datasets;

import dev.iskra.engine.files.FileStore;
import java.io.IOException;
import java.util.List;

/**
 * Gives out a dataset's version numbers, each once, to any number of processes. A number is taken by renaming a folder to
 * it, which fails if one with content is there. The newest such folders stay when their versions are deleted.
 */
final class VersionNumbers {
    private static final int KEPT = 64;

    private final DatasetStore store;
    private final String folder;

    VersionNumbers(DatasetStore store, String name) {
        this.store = store;
        folder = store.root + "/" + name + "/numbers";
    }

    /** Zero if none has been taken. */
    int highest() throws IOException {
        List<Integer> taken = store.numbersIn(folder);
        return taken.isEmpty() ? 0 : taken.get(taken.size() - 1);
    }

    /** {@code scratch} is a folder of the caller's own. */
    int take(String scratch) throws IOException {
        FileStore files = store.files;
        files.makeFolders(folder);
        while (true) {
            String claim = scratch + "/" + Draft.newId();
            files.makeFolders(claim);
            files.create(claim + "/taken").close();
            int number = highest() + 1;
            // After a long stall, the number may be free only because its folder has been dropped.
            if (files.rename(claim, folder + "/" + number) && highest() < number + KEPT) {
                files.delete(folder + "/" + (number - KEPT));
                return number;
            }
        }
    }
}
