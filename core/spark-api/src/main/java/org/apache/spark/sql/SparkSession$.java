package org.apache.spark.sql;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** How Scala code reaches the static members of {@link SparkSession}. */
public final class SparkSession$ implements Serializable {
    public static final SparkSession$ MODULE$ = new SparkSession$();
    private static final long serialVersionUID = 1;

    private SparkSession$() {}

    public SparkSession.Builder builder() {
        return SparkSession.builder();
    }

    public Option<SparkSession> getActiveSession() {
        return SparkSession.getActiveSession();
    }

    public Option<SparkSession> getDefaultSession() {
        return SparkSession.getDefaultSession();
    }

    public SparkSession active() {
        return SparkSession.active();
    }

    public void setActiveSession(@Nullable SparkSession session) {
        SparkSession.setActiveSession(session);
    }

    public void setDefaultSession(@Nullable SparkSession session) {
        SparkSession.setDefaultSession(session);
    }

    public void clearActiveSession() {
        SparkSession.clearActiveSession();
    }

    public void clearDefaultSession() {
        SparkSession.clearDefaultSession();
    }
}
