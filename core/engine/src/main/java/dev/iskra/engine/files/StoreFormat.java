package dev.iskra.engine.files;

import dev.iskra.protocol.Format;
import java.io.IOException;

/**
 * The version of a durable store's layout, as the name of an empty file in its folder {@code format}. Services and local
 * runs look at it before they write or sweep, since another layout's files could pass for leftovers.
 */
public final class StoreFormat {
    private final FileStore files;
    private final String store;
    private final String folder;

    /** {@code store} is qualified, and ends with a slash. */
    public StoreFormat(FileStore files, String store) {
        this.files = files;
        this.store = store;
        folder = store + "format";
    }

    /** Returns false for a store that has no mark yet. */
    public boolean check() throws IOException {
        if (files.stat(folder) == null) {
            return false;
        }
        int found = 0;
        for (FileInfo mark : files.list(folder)) {
            found = Math.max(found, mark.name().matches("\\d{1,9}") ? Integer.parseInt(mark.name()) : 0);
        }
        if (found > 0 && found != Format.STORE.version()) {
            throw Format.STORE.refusal("The store " + store, found, "Run that Iskra, or use another store.");
        }
        return found > 0;
    }

    public void checkOrMark() throws IOException {
        if (!check()) {
            files.makeFolders(folder);
            try {
                files.create(folder + "/" + Format.STORE.version()).close();
            } catch (IOException e) {
                // HDFS refuses a file that another process is creating.
                if (!check()) {
                    throw e;
                }
            }
        }
    }
}
