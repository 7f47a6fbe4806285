package org.apache.spark.internal;

import dev.iskra.engine.interop.ScalaContainers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;
import scala.Function0;
import scala.StringContext;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Spark's trait for logging through slf4j, which needs no initializing here. A Scala class that mixes it in overrides
 * every method to call the static one of that name with a dollar sign, so those do the work.
 */
public interface Logging {
    static void $init$(Logging self) {}

    @Nullable
    Logger org$apache$spark$internal$Logging$$log_();

    void org$apache$spark$internal$Logging$$log__$eq(@Nullable Logger logger);

    static String logName$(Logging self) {
        String name = self.getClass().getName();
        return name.endsWith("$") ? name.substring(0, name.length() - 1) : name;
    }

    default String logName() {
        return logName$(this);
    }

    static Logger log$(Logging self) {
        Logger logger = self.org$apache$spark$internal$Logging$$log_();
        if (logger == null) {
            logger = LoggerFactory.getLogger(self.logName());
            self.org$apache$spark$internal$Logging$$log__$eq(logger);
        }
        return logger;
    }

    default Logger log() {
        return log$(this);
    }

    static LogStringContext LogStringContext$(Logging self, StringContext parts) {
        return new LogStringContext(self, parts);
    }

    default LogStringContext LogStringContext(StringContext parts) {
        return LogStringContext$(this, parts);
    }

    static MDC MDC$(Logging self, LogKey key, @Nullable Object value) {
        return new MDC(key, value);
    }

    default MDC MDC(LogKey key, @Nullable Object value) {
        return MDC$(this, key, value);
    }

    static void withLogContext$(Logging self, Map<String, String> context, Function0<BoxedUnit> body) {
        body.apply();
    }

    default void withLogContext(Map<String, String> context, Function0<BoxedUnit> body) {
        withLogContext$(this, context, body);
    }

    static boolean isTraceEnabled$(Logging self) {
        return self.log().isTraceEnabled();
    }

    default boolean isTraceEnabled() {
        return isTraceEnabled$(this);
    }

    static void logBasedOnLevel$(Logging self, Level level, Function0<MessageWithContext> message) {
        if (self.log().isEnabledForLevel(level)) {
            self.log().atLevel(level).log(message.apply().message());
        }
    }

    default void logBasedOnLevel(Level level, Function0<MessageWithContext> message) {
        logBasedOnLevel$(this, level, message);
    }

    static void logTrace$(Logging self, Function0<String> message) {
        self.logTrace(message, null);
    }

    default void logTrace(Function0<String> message) {
        logTrace$(this, message);
    }

    static void logTrace$(Logging self, Function0<String> message, @Nullable Throwable cause) {
        if (self.log().isTraceEnabled()) {
            self.log().trace(message.apply(), cause);
        }
    }

    default void logTrace(Function0<String> message, @Nullable Throwable cause) {
        logTrace$(this, message, cause);
    }

    static void logTrace$(Logging self, LogEntry entry) {
        self.logTrace(entry, null);
    }

    default void logTrace(LogEntry entry) {
        logTrace$(this, entry);
    }

    static void logTrace$(Logging self, LogEntry entry, @Nullable Throwable cause) {
        self.logTrace(entry::message, cause);
    }

    default void logTrace(LogEntry entry, @Nullable Throwable cause) {
        logTrace$(this, entry, cause);
    }

    static void logDebug$(Logging self, Function0<String> message) {
        self.logDebug(message, null);
    }

    default void logDebug(Function0<String> message) {
        logDebug$(this, message);
    }

    static void logDebug$(Logging self, Function0<String> message, @Nullable Throwable cause) {
        if (self.log().isDebugEnabled()) {
            self.log().debug(message.apply(), cause);
        }
    }

    default void logDebug(Function0<String> message, @Nullable Throwable cause) {
        logDebug$(this, message, cause);
    }

    static void logDebug$(Logging self, LogEntry entry) {
        self.logDebug(entry, null);
    }

    default void logDebug(LogEntry entry) {
        logDebug$(this, entry);
    }

    static void logDebug$(Logging self, LogEntry entry, @Nullable Throwable cause) {
        self.logDebug(entry::message, cause);
    }

    default void logDebug(LogEntry entry, @Nullable Throwable cause) {
        logDebug$(this, entry, cause);
    }

    static void logInfo$(Logging self, Function0<String> message) {
        self.logInfo(message, null);
    }

    default void logInfo(Function0<String> message) {
        logInfo$(this, message);
    }

    static void logInfo$(Logging self, Function0<String> message, @Nullable Throwable cause) {
        if (self.log().isInfoEnabled()) {
            self.log().info(message.apply(), cause);
        }
    }

    default void logInfo(Function0<String> message, @Nullable Throwable cause) {
        logInfo$(this, message, cause);
    }

    static void logInfo$(Logging self, LogEntry entry) {
        self.logInfo(entry, null);
    }

    default void logInfo(LogEntry entry) {
        logInfo$(this, entry);
    }

    static void logInfo$(Logging self, LogEntry entry, @Nullable Throwable cause) {
        self.logInfo(entry::message, cause);
    }

    default void logInfo(LogEntry entry, @Nullable Throwable cause) {
        logInfo$(this, entry, cause);
    }

    static void logWarning$(Logging self, Function0<String> message) {
        self.logWarning(message, null);
    }

    default void logWarning(Function0<String> message) {
        logWarning$(this, message);
    }

    static void logWarning$(Logging self, Function0<String> message, @Nullable Throwable cause) {
        if (self.log().isWarnEnabled()) {
            self.log().warn(message.apply(), cause);
        }
    }

    default void logWarning(Function0<String> message, @Nullable Throwable cause) {
        logWarning$(this, message, cause);
    }

    static void logWarning$(Logging self, LogEntry entry) {
        self.logWarning(entry, null);
    }

    default void logWarning(LogEntry entry) {
        logWarning$(this, entry);
    }

    static void logWarning$(Logging self, LogEntry entry, @Nullable Throwable cause) {
        self.logWarning(entry::message, cause);
    }

    default void logWarning(LogEntry entry, @Nullable Throwable cause) {
        logWarning$(this, entry, cause);
    }

    static void logError$(Logging self, Function0<String> message) {
        self.logError(message, null);
    }

    default void logError(Function0<String> message) {
        logError$(this, message);
    }

    static void logError$(Logging self, Function0<String> message, @Nullable Throwable cause) {
        if (self.log().isErrorEnabled()) {
            self.log().error(message.apply(), cause);
        }
    }

    default void logError(Function0<String> message, @Nullable Throwable cause) {
        logError$(this, message, cause);
    }

    static void logError$(Logging self, LogEntry entry) {
        self.logError(entry, null);
    }

    default void logError(LogEntry entry) {
        logError$(this, entry);
    }

    static void logError$(Logging self, LogEntry entry, @Nullable Throwable cause) {
        self.logError(entry::message, cause);
    }

    default void logError(LogEntry entry, @Nullable Throwable cause) {
        logError$(this, entry, cause);
    }

    static void initializeLogIfNecessary$(Logging self, boolean isInterpreter) {}

    default void initializeLogIfNecessary(boolean isInterpreter) {
        initializeLogIfNecessary$(this, isInterpreter);
    }

    static boolean initializeLogIfNecessary$(Logging self, boolean isInterpreter, boolean silent) {
        return false;
    }

    default boolean initializeLogIfNecessary(boolean isInterpreter, boolean silent) {
        return initializeLogIfNecessary$(this, isInterpreter, silent);
    }

    static boolean initializeLogIfNecessary$default$2$(Logging self) {
        return false;
    }

    default boolean initializeLogIfNecessary$default$2() {
        return initializeLogIfNecessary$default$2$(this);
    }

    static void initializeForcefully$(Logging self, boolean isInterpreter, boolean silent) {}

    default void initializeForcefully(boolean isInterpreter, boolean silent) {
        initializeForcefully$(this, isInterpreter, silent);
    }

    /** Gives {@code log"..."} its meaning. */
    class LogStringContext {
        private final StringContext parts;

        public LogStringContext(Logging outer, StringContext parts) {
            this.parts = parts;
        }

        public MessageWithContext log(Seq<MDC> values) {
            List<Object> texts = new ArrayList<>();
            for (MDC value : CollectionConverters.asJava(values)) {
                texts.add(String.valueOf(value.value()));
            }
            return new MessageWithContext(
                    scala.StringContext$.MODULE$.standardInterpolator(
                            StringContext::processEscapes, ScalaContainers.seq(texts), parts.parts()),
                    Map.of());
        }
    }
}
