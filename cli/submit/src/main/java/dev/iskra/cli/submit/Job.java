package dev.iskra.cli.submit;

import static java.util.Objects.requireNonNull;

import dev.iskra.driver.JobJars;
import dev.iskra.engine.Settings;
import dev.iskra.engine.task.ApplicationClassLoader;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** A submission whose jars and main method have been found. */
final class Job {
    /** Their work is done once the jar is unpacked. */
    private static final String BOOT_LAUNCHERS = "org.springframework.boot.loader.";

    private final Submission submission;
    private final List<Path> jars = new ArrayList<>();
    private final String mainClass;
    private final ClassLoader loader;
    private final Method main;

    Job(Submission submission) throws IOException {
        this.submission = submission;

        Settings settings = new Settings(submission.settings());
        ClassLoader iskra = Job.class.getClassLoader();
        Path jar = submission.hasJar() ? JobJars.locate(submission.subject(), "jar", settings, iskra) : null;
        if (jar != null) {
            jars.addAll(JobJars.unpack(jar, settings));
        }
        jars.addAll(JobJars.classPath(settings.list("spark.jars"), settings, iskra));
        // A class loader skips a broken jar in silence, which would look like a missing class.
        for (Path each : jars) {
            open(each).close();
        }
        String named = submission.mainClass();
        mainClass = named == null || named.startsWith(BOOT_LAUNCHERS) ? mainClassOf(jar) : named;
        List<Path> classPath = DriverClassPath.of(settings, System.getenv());
        classPath.addAll(jars);
        loader = new ApplicationClassLoader(classPath);
        main = findMain();
    }

    /** The system properties that the job's SparkConf starts from. */
    Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>(submission.settings());
        settings.putIfAbsent("spark.app.name", mainClass);
        StringJoiner uris = new StringJoiner(",");
        for (Path jar : jars) {
            uris.add(Dependencies.inList(jar));
        }
        settings.put("spark.jars", uris.toString());
        return settings;
    }

    /** Throws what the job's main method throws. */
    void run() throws Throwable {
        warnOfAnApp();
        Thread.currentThread().setContextClassLoader(loader);
        try {
            main.invoke(null, (Object) submission.arguments().toArray(new String[0]));
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    private void warnOfAnApp() {
        String master = submission.settings().getOrDefault("spark.master", "local");
        if (master.equals("local") || master.startsWith("local[")) {
            return;
        }
        for (Method method : main.getDeclaringClass().getDeclaredMethods()) {
            if (method.getName().equals("delayedInit")) {
                System.err.println(
                        "iskra: " + mainClass
                                + " extends scala.App, so its fields are null or 0 in a task on an executor. Move them into a main method.");
            }
        }
    }

    private Method findMain() {
        try {
            Method method = Class.forName(mainClass, false, loader).getMethod("main", String[].class);
            if (!Modifier.isStatic(method.getModifiers())) {
                throw new CommandException("The main method of " + mainClass + " is not static.");
            }
            method.setAccessible(true); // Its class need not be public.
            return method;
        } catch (ClassNotFoundException e) {
            throw new CommandException(
                    "There is no class " + mainClass + " in " + submission.subject()
                            + ". Give --class the full name, with its package.",
                    e);
        } catch (NoSuchMethodException e) {
            throw new CommandException(mainClass + " has no method `public static void main(String[])`.", e);
        } catch (UnsupportedClassVersionError e) {
            throw new CommandException(
                    mainClass + " was compiled for a Java later than "
                            + Runtime.version().feature() + ". Set JAVA_HOME to a later JDK.",
                    e);
        }
    }

    private static String mainClassOf(@Nullable Path jar) throws IOException {
        if (jar == null) {
            throw CommandException.misuse("A job without a jar needs --class.");
        }
        try (JarFile file = open(jar)) {
            Manifest manifest = file.getManifest();
            Attributes attributes = manifest == null ? new Attributes() : manifest.getMainAttributes();
            String name = attributes.getValue(Attributes.Name.MAIN_CLASS);
            if (name != null && name.startsWith(BOOT_LAUNCHERS)) {
                name = attributes.getValue("Start-Class");
            }
            if (name == null) {
                throw new CommandException("The manifest of " + jar + " names no Main-Class. Name one with --class.");
            }
            return name.strip();
        }
    }

    private static JarFile open(Path jar) {
        try {
            return new JarFile(jar.toFile(), false);
        } catch (IOException e) {
            throw new CommandException("Cannot read " + jar + " as a jar (" + e.getMessage() + ").", e);
        }
    }
}
