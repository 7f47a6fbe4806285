package org.apache.spark.scheduler;

/** What a listener is told. A job may post kinds of its own. */
public interface SparkListenerEvent {}
