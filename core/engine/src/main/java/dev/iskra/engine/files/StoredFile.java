package dev.iskra.engine.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;

/** A file that any process of the application can open. */
public final class StoredFile implements Serializable {
    private static final long serialVersionUID = 1;

    private final String path;
    private final HadoopSettings settings;

    public StoredFile(String qualified, HadoopSettings settings) {
        path = qualified;
        this.settings = settings;
    }

    public String uri() {
        return FileStores.withScheme(path);
    }

    public HadoopSettings settings() {
        return settings;
    }

    public InputStream open(FileStores stores) throws IOException {
        InputStream stream = stores.with(settings).of(path).open(path, 0);
        return FileStores.isLocal(path) ? new BufferedInputStream(stream) : stream;
    }
}
