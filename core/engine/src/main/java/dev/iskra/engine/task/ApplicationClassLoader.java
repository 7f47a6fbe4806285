package dev.iskra.engine.task;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One application's classes. It shares with Iskra the classes that the two pass to each other; for all else the
 * application's jars come first, and the libraries of the process that hosts it are invisible.
 */
public final class ApplicationClassLoader extends URLClassLoader {
    private static final List<String> SHARED_PACKAGES = List.of(
            "org.apache.spark.",
            "dev.iskra.protocol.",
            "dev.iskra.engine.",
            "dev.iskra.driver.",
            "scala.",
            "org.apache.hadoop.",
            "com.esotericsoftware.",
            "org.objenesis.",
            "org.slf4j.");

    /** Hadoop finds its defaults, file systems and codecs through the context class loader. */
    private static final List<String> SHARED_RESOURCES = List.of(
            "org/apache/hadoop/",
            "org.apache.hadoop.",
            "META-INF/services/org.apache.hadoop.",
            "core-",
            "hdfs-",
            "mapred-",
            "yarn-");

    static {
        registerAsParallelCapable();
    }

    private final ClassLoader iskra = ApplicationClassLoader.class.getClassLoader();

    public ApplicationClassLoader(List<Path> jars) throws IOException {
        super("application", urls(jars), ClassLoader.getPlatformClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (startsWithAny(name, SHARED_PACKAGES)) {
            try {
                return iskra.loadClass(name);
            } catch (ClassNotFoundException e) {
                // Jobs live in these packages too, as Spark's examples do.
            }
        }
        return super.loadClass(name, resolve);
    }

    @Override
    public @Nullable URL findResource(String name) {
        URL own = super.findResource(name);
        return own == null && startsWithAny(name, SHARED_RESOURCES) ? iskra.getResource(name) : own;
    }

    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
        List<URL> found = Collections.list(super.findResources(name));
        if (startsWithAny(name, SHARED_RESOURCES)) {
            found.addAll(Collections.list(iskra.getResources(name)));
        }
        return Collections.enumeration(found);
    }

    private static boolean startsWithAny(String name, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    public static URL[] urls(List<Path> jars) throws IOException {
        URL[] urls = new URL[jars.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = jars.get(i).toUri().toURL();
        }
        return urls;
    }
}
