package dev.iskra.engine.files;

import dev.iskra.engine.Settings;
import dev.iskra.engine.TaskMeter;
import dev.iskra.engine.datasets.DatasetStore;
import dev.iskra.engine.hadoop.HadoopFiles;
import dev.iskra.engine.hadoop.HadoopRuntime;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the store of a path. Hadoop is loaded only for a path that needs it. */
public final class FileStores implements Closeable {
    private static final FileStore LOCAL = new LocalFiles();
    private static final List<String> RENAME_FOLDERS_AT_ONCE =
            List.of("hdfs", "viewfs", "webhdfs", "swebhdfs", "ofs", "o3fs");

    private final HadoopSettings settings;
    private final LazyHadoop hadoop;
    private final @Nullable TaskMeter meter;
    private final String durableStore;

    public FileStores(Settings settings, ClassLoader loader) {
        this(HadoopSettings.of(settings), new LazyHadoop(loader), null, settings.get(DatasetStore.SETTING, ""));
    }

    private FileStores(HadoopSettings settings, LazyHadoop hadoop, @Nullable TaskMeter meter, String durableStore) {
        this.durableStore = durableStore;
        this.meter = meter;
        this.settings = settings;
        this.hadoop = hadoop;
    }

    /** The same application's stores under other settings. It needs no closing. */
    public FileStores with(HadoopSettings other) {
        return new FileStores(other, hadoop, meter, durableStore);
    }

    /** The same stores, whose input counts in a task's meter. */
    public FileStores countingIn(TaskMeter ofTask) {
        return new FileStores(settings, hadoop, ofTask, durableStore);
    }

    /** Opens an input file at an offset. */
    public InputStream openInput(String path, long offset) throws IOException {
        InputStream stream = of(path).open(path, offset);
        return meter == null ? stream : meter.counting(stream);
    }

    /** For input that a library reads by itself. */
    void countInput(long bytes) {
        if (meter != null) {
            meter.inputBytes += bytes;
        }
    }

    public HadoopSettings settings() {
        return settings;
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
        String standard = withoutFinalSlash(settings.get("fs.defaultFS", "fs.default.name", "file:"));
        if (standard.startsWith("file:")) {
            return localPath(path, workingFolder);
        }
        String home = path.startsWith("/") ? "" : "/user/" + userName() + "/";
        return withoutFinalSlash(standard + home + path);
    }

    public static boolean isLocal(String qualified) {
        return qualified.startsWith("/");
    }

    /** The path as Hadoop writes it. */
    public static String withScheme(String qualified) {
        return isLocal(qualified) ? "file:" + qualified : qualified;
    }

    /** An object store, like any store that is not known here, renames a folder by copying its files. */
    public static boolean renamesAtOnce(String qualified) {
        return isLocal(qualified) || RENAME_FOLDERS_AT_ONCE.contains(qualified.substring(0, qualified.indexOf(':')));
    }

    public FileStore of(String qualified) {
        return isLocal(qualified) ? LOCAL : hadoopFiles();
    }

    /** Only where an application's tasks run. */
    public DatasetStore datasets() {
        return new DatasetStore(durableStore, this);
    }

    public HadoopRuntime hadoop() {
        return hadoop.get();
    }

    HadoopFiles hadoopFiles() {
        return new HadoopFiles(hadoop.get(), settings);
    }

    @Override
    public void close() throws IOException {
        hadoop.close();
    }

    private static String userName() {
        return Objects.requireNonNullElse(System.getenv("HADOOP_USER_NAME"), System.getProperty("user.name"));
    }

    private static String localPath(String path, String workingFolder) {
        return Path.of(workingFolder).resolve(path).normalize().toString();
    }

    private static String withoutFinalSlash(String path) {
        return path.endsWith("/") && !path.endsWith(":/") ? path.substring(0, path.length() - 1) : path;
    }

    private static final class LazyHadoop {
        private final ClassLoader loader;
        private @Nullable HadoopRuntime runtime;

        LazyHadoop(ClassLoader loader) {
            this.loader = loader;
        }

        synchronized HadoopRuntime get() {
            if (runtime == null) {
                runtime = new HadoopRuntime(loader);
            }
            return runtime;
        }

        synchronized void close() throws IOException {
            if (runtime != null) {
                runtime.close();
            }
        }
    }
}
