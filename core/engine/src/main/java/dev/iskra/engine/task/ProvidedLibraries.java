package dev.iskra.engine.task;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The libraries that jobs take for granted on Spark's class path. Their jars join the end of an application's class
 * path when it first misses one of their classes, so a job that uses none pays nothing, and its own copies win.
 */
final class ProvidedLibraries {
    /** Each jar is known by a class in it, and left out if the job has that class. */
    private record Family(List<String> packages, List<String> jars) {}

    private static final String LOG4J_BRIDGE = "org/apache/logging/slf4j/SLF4JProvider";
    private static final String LOG4J_CORE = "org/apache/logging/log4j/core/Logger";

    private static final List<Family> FAMILIES = List.of(
            new Family(
                    List.of("org.apache.log4j.", "org.apache.logging."),
                    List.of("org/apache/log4j/Logger", "org/apache/logging/log4j/Logger", LOG4J_BRIDGE)),
            new Family(
                    List.of("com.google.common."),
                    List.of(
                            "com/google/common/base/Joiner",
                            "com/google/common/util/concurrent/internal/InternalFutures")),
            new Family(List.of("org.apache.commons.lang3."), List.of("org/apache/commons/lang3/StringUtils")),
            new Family(List.of("org.apache.commons.io."), List.of("org/apache/commons/io/IOUtils")),
            new Family(List.of("org.apache.commons.math3."), List.of("org/apache/commons/math3/util/FastMath")),
            new Family(
                    List.of("com.fasterxml.jackson."),
                    List.of(
                            "com/fasterxml/jackson/core/JsonFactory",
                            "com/fasterxml/jackson/annotation/JsonProperty",
                            "com/fasterxml/jackson/databind/ObjectMapper")));

    private final JarLoader application;
    private final ClassLoader iskra;
    private final Set<String> joined = new HashSet<>();

    ProvidedLibraries(JarLoader application, ClassLoader iskra) {
        this.application = application;
        this.iskra = iskra;
    }

    /** Returns whether the class is of a provided library, which the application has from then on. */
    synchronized boolean provide(String className) throws IOException {
        for (Family family : FAMILIES) {
            for (String prefix : family.packages()) {
                if (className.startsWith(prefix)) {
                    for (String jar : family.jars()) {
                        join(jar);
                    }
                    return true;
                }
            }
        }
        return false;
    }

    private void join(String jar) throws IOException {
        // The bridge would outrank a Log4j that the job brings to do its logging.
        if (!joined.add(jar) || has(jar) || (jar.equals(LOG4J_BRIDGE) && has(LOG4J_CORE))) {
            return;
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
