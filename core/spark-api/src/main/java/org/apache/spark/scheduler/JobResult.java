package org.apache.spark.scheduler;

/** How a job ended. */
public interface JobResult {}
