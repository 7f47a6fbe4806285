package dev.iskra.engine.hadoop;

import java.io.IOException;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobalStorageStatistics;
import org.apache.hadoop.fs.StorageStatistics;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableFactories;
import org.apache.hadoop.io.compress.CodecPool;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Hadoop's registries for the whole process keep the first connector that they meet. On an executor that is one
 * application's copy, and the next application to bring the same connector would be handed objects of the wrong classes.
 */
public final class HadoopGlobals {
    private static boolean prepared;

    private HadoopGlobals() {}

    /** Call it with Iskra's own class loader as the thread's. */
    public static synchronized void keepApplicationsOut() throws IOException {
        if (prepared) {
            return;
        }
        FileSystem.getFileSystemClass("file", null);
        CompressionCodecFactory.getCodecClasses(new Configuration(false));
        try {
            Field statistics = GlobalStorageStatistics.class.getDeclaredField("map");
            statistics.setAccessible(true);
            statistics.set(GlobalStorageStatistics.INSTANCE, new OnlyHadoops());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of Hadoop keeps its statistics elsewhere", e);
        }
        prepared = true;
    }

    /** Hadoop keeps by class what it has learned of formats and Writables, and so would keep their loader for good. */
    @SuppressWarnings("LockOnNonEnclosingClassLiteral") // That is the lock under which Hadoop keeps its statistics.
    public static void forget(ClassLoader application) {
        forget(ReflectionUtils.class, "CONSTRUCTOR_CACHE", application);
        forget(WritableComparator.class, "comparators", application);
        forget(WritableFactories.class, "CLASS_TO_FACTORY", application);
        forget(CodecPool.class, "compressorPool", application);
        forget(CodecPool.class, "decompressorPool", application);
        synchronized (FileSystem.class) {
            forget(FileSystem.class, "statisticsTable", application);
        }
    }

    /** Names the file systems that an application's jars announce, which the registries now overlook. */
    static void nameServices(ClassLoader application, Configuration configuration) {
        for (FileSystem system : broughtBy(application, FileSystem.class)) {
            configuration.setIfUnset(
                    "fs." + system.getScheme() + ".impl", system.getClass().getName());
        }
    }

    private static void forget(Class<?> owner, String name, ClassLoader application) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            Map<?, ?> byClass = (Map<?, ?>) field.get(null);
            synchronized (byClass) {
                byClass.keySet().removeIf(type -> application.equals(((Class<?>) type).getClassLoader()));
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of Hadoop has no " + owner.getSimpleName() + "." + name, e);
        }
    }

    private static <T> List<T> broughtBy(ClassLoader application, Class<T> service) {
        try {
            return ServiceLoader.load(service, application).stream()
                    .filter(provider -> !isShared(provider.type()))
                    .map(ServiceLoader.Provider::get)
                    .toList();
        } catch (ServiceConfigurationError | LinkageError e) {
            // Jars that bundle Hadoop often announce file systems whose libraries they lack.
            LoggerFactory.getLogger(HadoopGlobals.class).warn("Cannot load the job's file systems: {}", e.toString());
            return List.of();
        }
    }

    private static boolean isShared(Class<?> type) {
        return Objects.equals(type.getClassLoader(), FileSystem.class.getClassLoader());
    }

    private static final class OnlyHadoops extends TreeMap<String, StorageStatistics> {
        private static final long serialVersionUID = 1;

        @Override
        public @Nullable StorageStatistics put(String name, StorageStatistics statistics) {
            return isShared(statistics.getClass()) ? super.put(name, statistics) : null;
        }
    }
}
