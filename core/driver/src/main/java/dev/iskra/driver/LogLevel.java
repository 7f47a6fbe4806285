package dev.iskra.driver;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Changes the driver's log level. slf4j has no call for that, so this reaches into the launcher's binding. */
public final class LogLevel {
    private static final String LOG4J = "org.apache.logging.log4j.";
    private static final String CONTEXT = LOG4J + "core.LoggerContext";
    private static final String BINDING = "org.slf4j.simple.SimpleLogger";

    /** Spark's names, with the binding's numbers. slf4j has nothing above ERROR. */
    private static final Map<String, Integer> LEVELS = new TreeMap<>(
            Map.of("ALL", 0, "TRACE", 0, "DEBUG", 10, "INFO", 20, "WARN", 30, "ERROR", 40, "FATAL", 50, "OFF", 50));

    private LogLevel() {}

    /** Loggers that were given a level of their own keep it. */
    public static synchronized void set(String name, ClassLoader application) {
        Integer level = LEVELS.get(name.toUpperCase(Locale.ROOT));
        if (level == null) {
            throw new IllegalArgumentException(
                    "Supplied level " + name + " did not match one of: " + String.join(",", LEVELS.keySet()));
        }
        setInLog4j(name.toUpperCase(Locale.ROOT), application);
        ILoggerFactory factory = LoggerFactory.getILoggerFactory();
        Logger own = LoggerFactory.getLogger(LogLevel.class);
        Class<?> type = own.getClass();
        if (!type.getName().equals(BINDING)) {
            own.warn("setLogLevel has no effect on {}. Set the level in that library's configuration.", type.getName());
            return;
        }
        try {
            Object defaults = field(type, "CONFIG_PARAMS").get(null);
            field(defaults.getClass(), "defaultLogLevel").setInt(defaults, level);
            Method ownLevel = type.getDeclaredMethod("recursivelyComputeLevelString");
            ownLevel.setAccessible(true);
            Field current = field(type, "currentLogLevel");
            for (Object logger :
                    ((Map<?, ?>) field(factory.getClass(), "loggerMap").get(factory)).values()) {
                if (ownLevel.invoke(logger) == null) {
                    current.setInt(logger, level);
                }
            }
        } catch (ReflectiveOperationException e) {
            own.warn("setLogLevel has no effect on this version of slf4j-simple", e);
        }
    }

    /** Starting Log4j takes long, so a job that has yet to use it gets the level through its default configuration. */
    private static void setInLog4j(String name, ClassLoader application) {
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", name);
        if (application.getResource(CONTEXT.replace('.', '/') + ".class") == null) {
            return;
        }
        try {
            Class<?> level = application.loadClass(LOG4J + "Level");
            Class<?> core = application.loadClass(CONTEXT);
            // Log4j keeps a context for each class loader, and its Configurator would take this class's.
            Object context = application
                    .loadClass(LOG4J + "LogManager")
                    .getMethod("getContext", ClassLoader.class, boolean.class)
                    .invoke(null, core.getClassLoader(), false);
            if (core.isInstance(context)) {
                Object configuration = core.getMethod("getConfiguration").invoke(context);
                Object root =
                        configuration.getClass().getMethod("getRootLogger").invoke(configuration);
                root.getClass()
                        .getMethod("setLevel", level)
                        .invoke(root, level.getField(name).get(null));
                core.getMethod("updateLoggers").invoke(context);
            }
        } catch (ReflectiveOperationException e) {
            LoggerFactory.getLogger(LogLevel.class).warn("setLogLevel has no effect on this version of Log4j", e);
        }
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
