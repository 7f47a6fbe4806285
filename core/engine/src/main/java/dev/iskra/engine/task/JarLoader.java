package dev.iskra.engine.task;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/** A class loader that takes more jars as its application goes on. */
public class JarLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    public JarLoader(List<Path> jars, ClassLoader parent) throws IOException {
        super("application", new URL[0], parent);
        for (Path jar : jars) {
            add(jar);
        }
    }

    public final void add(Path jar) throws IOException {
        addURL(jar.toUri().toURL());
    }
}
