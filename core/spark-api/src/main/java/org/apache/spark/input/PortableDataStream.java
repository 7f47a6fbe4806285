package org.apache.spark.input;

import dev.iskra.engine.Settings;
import dev.iskra.engine.Unchecked;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.StoredFile;
import dev.iskra.engine.hadoop.Configurations;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.engine.task.CurrentApplication;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** A file of {@code binaryFiles}, which is read only when it is opened, in whichever process that is. */
public class PortableDataStream implements Serializable {
    private static final long serialVersionUID = 1;

    private final StoredFile file;

    /** Iskra's own. */
    public PortableDataStream(StoredFile file) {
        this.file = file;
    }

    /** The caller closes it. */
    public DataInputStream open() {
        try {
            InputStream stream = file.open(stores());
            return stream instanceof DataInputStream data ? data : new DataInputStream(stream);
        } catch (IOException e) {
            throw Unchecked.rethrow(e);
        }
    }

    public byte[] toArray() {
        try (InputStream stream = file.open(stores())) {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw Unchecked.rethrow(e);
        }
    }

    public String getPath() {
        return file.uri();
    }

    public Configuration getConfiguration() {
        return Configurations.create(file.settings(), Thread.currentThread().getContextClassLoader());
    }

    /** A file can still be read after its application has stopped. */
    private static FileStores stores() {
        ApplicationRuntime runtime = CurrentApplication.find();
        return runtime != null
                ? runtime.files()
                : new FileStores(new Settings(Map.of()), Thread.currentThread().getContextClassLoader());
    }
}
