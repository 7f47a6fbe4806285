package org.apache.spark.internal;

/** Names a value in a structured message. */
public interface LogKey {
    String name();
}
