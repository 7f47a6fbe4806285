package dev.iskra.engine.hadoop;

import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** One application's Hadoop in one process. Its file systems are its own, so it never uses another's credentials. */
public final class HadoopRuntime implements Closeable {
    private final Configuration defaults;
    private final Map<Connection, FileSystem> systems = new HashMap<>();

    private record Connection(String scheme, @Nullable String authority, Map<String, String> settings) {}

    public HadoopRuntime(ClassLoader loader) {
        defaults = Configurations.create(HadoopSettings.NONE, loader);
        // Asking the application's loader for a class of Hadoop's gives the application its own identity there.
        defaults.getClassByNameOrNull(FileSystem.class.getName());
        HadoopGlobals.nameServices(loader, defaults);
        if (defaults.get("fs.file.impl") == null) {
            defaults.set("fs.file.impl", LocalDisk.class.getName());
            defaults.setBoolean("fs.file.impl.disable.cache", true);
        }
        // The second algorithm shows a task's files before the job has succeeded.
        defaults.setInt("mapreduce.fileoutputcommitter.algorithm.version", 1);
    }

    /** A copy of the parsed defaults, which costs a twentieth of parsing them again. */
    public JobConf newConfiguration(HadoopSettings settings) {
        JobConf configuration = new JobConf(defaults);
        Configurations.apply(settings, configuration);
        return configuration;
    }

    @Override
    public synchronized void close() throws IOException {
        for (FileSystem system : systems.values()) {
            system.close();
        }
        systems.clear();
    }

    synchronized FileSystem systemOf(Path path, HadoopSettings settings) throws IOException {
        URI uri = path.toUri().getScheme() == null ? URI.create("file:///") : path.toUri();
        Map<String, String> relevant = new HashMap<>(settings.asMap());
        relevant.keySet().removeIf(key -> !key.startsWith("fs.") && !key.startsWith("dfs."));
        Connection connection = new Connection(uri.getScheme(), uri.getAuthority(), relevant);
        FileSystem system = systems.get(connection);
        if (system == null) {
            Configuration configuration = newConfiguration(settings);
            requireInstalled(uri.getScheme(), configuration);
            system = FileSystem.newInstance(uri, configuration);
            systems.put(connection, system);
        }
        return system;
    }

    private static void requireInstalled(String scheme, Configuration configuration) {
        try {
            FileSystem.getFileSystemClass(scheme, configuration);
        } catch (IOException | RuntimeException e) {
            throw new IskraException(
                    ErrorCode.UNSUPPORTED,
                    "There is no file system for paths that start with " + scheme + ":.",
                    scheme.equals("s3a")
                            ? "Add Iskra's S3 connector with --jars, as docs/files.md shows."
                            : "Check the path, or add its Hadoop connector with --jars.",
                    e);
        }
    }
}
