package dev.iskra.engine.task;

import dev.iskra.engine.hadoop.HadoopGlobals;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One application's classes. It shares with Iskra the classes that the two pass to each other; for all else the
 * application's jars come first, then the {@link ProvidedLibraries}, and the host's other libraries are invisible.
 */
public final class ApplicationClassLoader extends JarLoader {
    private static final List<String> SHARED_PACKAGES = List.of(
            "org.apache.spark.",
            "dev.iskra.protocol.",
            "dev.iskra.engine.",
            "dev.iskra.driver.",
            "scala.",
            "org.apache.hadoop.",
            "com.esotericsoftware.",
            "org.objenesis.");

    private static final String SLF4J = "org.slf4j.";
    private static final String LOGGING = "org.apache.spark.internal.Logging";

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
    private final ProvidedLibraries provided = new ProvidedLibraries(this, iskra);
    private volatile @Nullable Boolean ownSlf4j;

    /** Null in a driver, which has Hadoop to itself. */
    final @Nullable HadoopIdentity identity;

    public ApplicationClassLoader(List<Path> jars) throws IOException {
        this(jars, null);
    }

    private ApplicationClassLoader(List<Path> jars, @Nullable HadoopIdentity identity) throws IOException {
        super(jars, ClassLoader.getPlatformClassLoader());
        this.identity = identity;
    }

    public static ApplicationClassLoader onAnExecutor(List<Path> jars) throws IOException {
        return new ApplicationClassLoader(jars, new HadoopIdentity());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (identity != null && name.startsWith("org.apache.hadoop.")) {
            identity.adopt();
        }
        if (name.startsWith(LOGGING) && hasOwnSlf4j()) {
            return ownCopyOf(name);
        }
        if (startsWithAny(name, SHARED_PACKAGES) || (name.startsWith(SLF4J) && !hasOwnSlf4j())) {
            try {
                return iskra.loadClass(name);
            } catch (ClassNotFoundException e) {
                // Jobs live in these packages too, as Spark's examples do.
            }
        }
        return super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException missing) {
            try {
                if (provided.provide(name)) {
                    return super.findClass(name);
                }
            } catch (IOException e) {
                missing.addSuppressed(e);
            }
            throw missing;
        }
    }

    /** Spark's Logging hands out loggers, which must be of the job's slf4j. */
    private Class<?> ownCopyOf(String name) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            try (InputStream source = iskra.getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (source == null) {
                    throw new ClassNotFoundException(name);
                }
                byte[] bytes = source.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    /** A job's slf4j counts only with a binding: many jars hold the API alone, and would log nothing through it. */
    private boolean hasOwnSlf4j() {
        Boolean own = ownSlf4j;
        if (own == null) {
            String binding = findResource("org/slf4j/spi/SLF4JServiceProvider.class") != null
                    ? "META-INF/services/org.slf4j.spi.SLF4JServiceProvider"
                    : "org/slf4j/impl/StaticLoggerBinder.class";
            own = findResource("org/slf4j/LoggerFactory.class") != null && findResource(binding) != null;
            ownSlf4j = own;
        }
        return own;
    }

    @Override
    public @Nullable URL findResource(String name) {
        URL own = super.findResource(name);
        if (own != null) {
            return own;
        }
        return startsWithAny(name, SHARED_RESOURCES) ? iskra.getResource(name) : provided.defaultResource(name);
    }

    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
        List<URL> found = Collections.list(super.findResources(name));
        if (startsWithAny(name, SHARED_RESOURCES)) {
            found.addAll(Collections.list(iskra.getResources(name)));
        }
        return Collections.enumeration(found);
    }

    @Override
    public void close() throws IOException {
        super.close();
        if (identity != null && identity.isAdopted()) {
            HadoopGlobals.forget(this);
        }
    }

    private static boolean startsWithAny(String name, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
