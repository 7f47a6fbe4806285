package org.apache.spark.sql;

import dev.iskra.engine.Unchecked;
import java.io.Closeable;
import java.io.Serializable;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkException;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;

/** The way in which many RDD jobs start. It leads to a context and to text files; there is no SQL behind it. */
public class SparkSession implements Serializable, Closeable {
    private static final long serialVersionUID = 1;

    private static final InheritableThreadLocal<@Nullable SparkSession> ACTIVE = new InheritableThreadLocal<>();
    private static volatile @Nullable SparkSession current;

    private final transient SparkContext context;
    private final transient RuntimeConfig conf;

    private SparkSession(SparkContext context) {
        conf = new RuntimeConfig(context.getConf().getAllAsJavaMap());
        this.context = context;
    }

    public static Builder builder() {
        return new Builder();
    }

    public static Option<SparkSession> getActiveSession() {
        return ifRunning(ACTIVE.get());
    }

    public static Option<SparkSession> getDefaultSession() {
        return ifRunning(current);
    }

    public static SparkSession active() {
        Option<SparkSession> session = getActiveSession().isDefined() ? getActiveSession() : getDefaultSession();
        if (session.isEmpty()) {
            throw Unchecked.rethrow(new SparkException("No active or default Spark session found"));
        }
        return session.get();
    }

    public static void setActiveSession(@Nullable SparkSession session) {
        ACTIVE.set(session);
    }

    public static void setDefaultSession(@Nullable SparkSession session) {
        current = session;
    }

    public static void clearActiveSession() {
        ACTIVE.remove();
    }

    public static void clearDefaultSession() {
        current = null;
    }

    public SparkContext sparkContext() {
        return context;
    }

    public RuntimeConfig conf() {
        return conf;
    }

    public String version() {
        return context.version();
    }

    public DataFrameReader read() {
        return new DataFrameReader(context);
    }

    public void stop() {
        context.stop();
    }

    @Override
    public void close() {
        stop();
    }

    private static synchronized SparkSession over(SparkContext context) {
        SparkSession session = current;
        if (session == null || session.context != context) {
            session = new SparkSession(context);
            current = session;
        }
        ACTIVE.set(session);
        return session;
    }

    private static Option<SparkSession> ifRunning(@Nullable SparkSession session) {
        return session == null || session.context.isStopped() || TaskContext.get() != null
                ? Option.empty()
                : Option.apply(session);
    }

    /** Gathers settings. They reach the session, and its context only if none is active yet. */
    public static class Builder {
        private final SparkConf conf = new SparkConf(false);

        public Builder appName(String name) {
            return config("spark.app.name", name);
        }

        public Builder master(String master) {
            return config("spark.master", master);
        }

        public Builder config(String key, String value) {
            conf.set(key, value);
            return this;
        }

        public Builder config(String key, long value) {
            return config(key, String.valueOf(value));
        }

        public Builder config(String key, double value) {
            return config(key, String.valueOf(value));
        }

        public Builder config(String key, boolean value) {
            return config(key, String.valueOf(value));
        }

        public Builder config(Map<String, Object> settings) {
            settings.forEach((key, value) -> config(key, value.toString()));
            return this;
        }

        public Builder config(scala.collection.immutable.Map<String, Object> settings) {
            return config(CollectionConverters.asJava(settings));
        }

        public Builder config(SparkConf settings) {
            settings.getAllAsJavaMap().forEach(this::config);
            return this;
        }

        public SparkSession getOrCreate() {
            Map<String, String> given = conf.getAllAsJavaMap();
            SparkConf whole = new SparkConf().setIfMissing("spark.app.name", "unnamed");
            given.forEach(whole::set);
            SparkSession session = over(SparkContext.getOrCreate(whole));
            given.forEach(session.conf::set);
            return session;
        }
    }
}
