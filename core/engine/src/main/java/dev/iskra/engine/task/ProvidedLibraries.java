package dev.iskra.engine.task;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The libraries that jobs take for granted on Spark's class path. Their jars join the end of an application's class
 * path when it first misses one of their classes, so a job that uses none pays nothing, and its own copies win.
 */
final class ProvidedLibraries {
    /** Each jar is known by a class in it, and left out if the job has that class. With the first, all are left out. */
    private record Family(String prefix, String... jars) {}

    private static final String LOG4J_API = "org/apache/logging/log4j/Logger";
    private static final String LOG4J_CORE = "org/apache/logging/log4j/core/Logger";

    private static final List<Family> FAMILIES = List.of(
            new Family("org.apache.log4j.", "org/apache/log4j/Logger", LOG4J_API, LOG4J_CORE),
            new Family("org.apache.logging.", LOG4J_API, LOG4J_CORE),
            new Family(
                    "com.google.common.",
                    "com/google/common/base/Joiner",
                    "com/google/common/util/concurrent/internal/InternalFutures"),
            new Family("org.apache.commons.lang3.", "org/apache/commons/lang3/StringUtils"),
            new Family("org.apache.commons.io.", "org/apache/commons/io/IOUtils"),
            new Family("org.apache.commons.math3.", "org/apache/commons/math3/util/FastMath"),
            new Family(
                    "com.fasterxml.jackson.",
                    "com/fasterxml/jackson/databind/ObjectMapper",
                    "com/fasterxml/jackson/core/JsonFactory",
                    "com/fasterxml/jackson/annotation/JsonProperty"));

    private final JarLoader application;
    private final ClassLoader iskra;
    private volatile boolean log4jJoined;

    ProvidedLibraries(JarLoader application, ClassLoader iskra) {
        this.application = application;
        this.iskra = iskra;
    }

    /** Returns whether the class is of a provided library, which the application has from then on. */
    synchronized boolean provide(String className) throws IOException {
        for (Family family : FAMILIES) {
            if (className.startsWith(family.prefix())) {
                if (!has(family.jars()[0])) {
                    for (String jar : family.jars()) {
                        join(jar);
                    }
                }
                return true;
            }
        }
        return false;
    }

    /** Log4j looks for this name last, so any configuration of the job's comes first. */
    @Nullable
    URL defaultResource(String name) {
        return log4jJoined && name.equals("log4j2.xml") ? ProvidedLibraries.class.getResource(name) : null;
    }

    private void join(String jar) throws IOException {
        if (has(jar)) {
            return;
        }
        if (jar.equals(LOG4J_CORE)) {
            // Its objects in the locals of an executor's threads would keep the application's classes for good.
            System.getProperties().putIfAbsent("log4j2.enableThreadlocals", "false");
            log4jJoined = true;
        }
        URL found = iskra.getResource(jar + ".class");
        if (found != null && found.openConnection() instanceof JarURLConnection inJar) {
            application.add(Path.of(URI.create(inJar.getJarFileURL().toString())));
        }
    }

    private boolean has(String type) {
        return application.findResource(type + ".class") != null;
    }
}
