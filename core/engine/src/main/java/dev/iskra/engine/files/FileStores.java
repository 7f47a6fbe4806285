package dev.iskra.engine.files;

import dev.iskra.engine.Settings;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Finds the store of a path. Hadoop is loaded only for a path that needs it. */
public final class FileStores implements Closeable {
    private static final List<String> COMPRESSED = List.of(".gz", ".bz2", ".deflate", ".lz4", ".snappy", ".zst");

    private final Settings settings;
    private final ClassLoader loader;
    private final FileStore local = new LocalFiles();
    private @Nullable HadoopFiles hadoop;

    public FileStores(Settings settings, ClassLoader loader) {
        this.settings = settings;
        this.loader = loader;
    }

    /** Makes a path absolute: a plain one for the local disk, else one with its scheme. */
    public String qualify(String path, String workingFolder) {
        if (path.isEmpty()) {
            throw new IllegalArgumentException("A path cannot be empty");
        }
        if (path.startsWith("file:")) {
            String plain = path.substring("file:".length());
            return localPath(plain.startsWith("//localhost/") ? plain.substring(11) : plain, workingFolder);
        }
        int colon = path.indexOf(':');
        if (colon > 0 && path.indexOf('/') == colon + 1) {
            return withoutFinalSlash(path);
        }
        String standard = withoutFinalSlash(settings.get("spark.hadoop.fs.defaultFS", "file:"));
        if (standard.startsWith("file:")) {
            return localPath(path, workingFolder);
        }
        String home = path.startsWith("/") ? "" : "/user/" + System.getProperty("user.name") + "/";
        return withoutFinalSlash(standard + home + path);
    }

    public FileStore of(String qualified) {
        return qualified.startsWith("/") ? local : hadoop();
    }

    public List<FileInfo> glob(String qualified) throws IOException {
        return hadoop().glob(qualified);
    }

    public static boolean isCompressed(String path) {
        int dot = path.lastIndexOf('.');
        return dot >= 0 && COMPRESSED.contains(path.substring(dot));
    }

    /** Opens a file at its start, through the codec that its name asks for. */
    public InputStream openDecompressed(String qualified) throws IOException {
        InputStream raw = of(qualified).open(qualified, 0);
        if (!isCompressed(qualified)) {
            return raw;
        }
        try {
            return qualified.endsWith(".gz") ? new GZIPInputStream(raw, 1 << 16) : hadoop().decompress(qualified, raw);
        } catch (IOException | RuntimeException e) {
            raw.close();
            throw e;
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (hadoop != null) {
            hadoop.close();
        }
    }

    private synchronized HadoopFiles hadoop() {
        if (hadoop == null) {
            hadoop = new HadoopFiles(settings, loader);
        }
        return hadoop;
    }

    private static String localPath(String path, String workingFolder) {
        return Path.of(workingFolder).resolve(path).normalize().toString();
    }

    private static String withoutFinalSlash(String path) {
        return path.endsWith("/") && !path.endsWith(":/") ? path.substring(0, path.length() - 1) : path;
    }
}
