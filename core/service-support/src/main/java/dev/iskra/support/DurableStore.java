package dev.iskra.support;

import dev.iskra.engine.Settings;
import dev.iskra.engine.datasets.DatasetStore;
import dev.iskra.engine.files.FileInfo;
import dev.iskra.engine.files.FileStore;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.StoreFormat;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** What must outlast a process, in a folder or any Hadoop file system. Names are relative, with slashes. */
public final class DurableStore implements Closeable {
    private static final String PARTIAL = ".partial-";

    private final FileStores stores = new FileStores(new Settings(Map.of()), DurableStore.class.getClassLoader());
    private final String root;
    private final FileStore files;

    /** Writes a file's content. */
    public interface Content {
        void writeTo(OutputStream target) throws IOException;
    }

    public DurableStore(String location) {
        root = stores.qualify(location, System.getProperty("user.dir")) + "/";
        files = stores.of(root);
    }

    public StoreFormat format() {
        return new StoreFormat(files, root);
    }

    /** An absolute path or a URI. */
    public String location() {
        return root;
    }

    public DatasetStore datasets() {
        return new DatasetStore(root, stores);
    }

    /** The file appears whole or not at all. A name always means the same content, so the first writer wins. */
    public void put(String name, Content content) throws IOException {
        String folder = root + name.substring(0, name.lastIndexOf('/'));
        String partial = folder + "/" + PARTIAL + UUID.randomUUID();
        files.makeFolders(folder);
        try {
            try (OutputStream target = new BufferedOutputStream(files.create(partial))) {
                content.writeTo(target);
            }
            files.rename(partial, root + name);
        } finally {
            files.delete(partial);
        }
    }

    public boolean has(String name) throws IOException {
        return files.stat(root + name) != null;
    }

    /** Zero for a file that is not there. */
    public long size(String name) throws IOException {
        FileInfo file = files.stat(root + name);
        return file == null ? 0 : file.bytes();
    }

    public InputStream open(String name) throws IOException {
        return new BufferedInputStream(files.open(root + name, 0));
    }

    /** The names within a folder, sorted; none if it does not exist. */
    public List<String> list(String folder) throws IOException {
        if (!has(folder)) {
            return List.of();
        }
        return files.list(root + folder).stream()
                .map(FileInfo::name)
                .filter(name -> !name.startsWith("."))
                .sorted()
                .toList();
    }

    public void delete(String name) throws IOException {
        files.delete(root + name);
    }

    @Override
    public void close() throws IOException {
        stores.close();
    }
}
