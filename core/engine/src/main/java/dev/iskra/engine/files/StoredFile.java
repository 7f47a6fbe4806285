package dev.iskra.engine.files;

import dev.iskra.engine.hadoop.Configurations;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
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

    public InputStream open() throws IOException {
        return FileStores.isLocal(path)
                ? new BufferedInputStream(new FileInputStream(path))
                : Remote.open(path, settings);
    }

    /** Apart, so that verifying the outer class does not open Hadoop's jar. */
    private static final class Remote {
        static InputStream open(String name, HadoopSettings settings) throws IOException {
            org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(name);
            return path.getFileSystem(Configurations.create(
                            settings, Thread.currentThread().getContextClassLoader()))
                    .open(path);
        }
    }
}
