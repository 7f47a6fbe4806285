package org.apache.spark;

/** How a task's attempt ended. */
public interface TaskEndReason {}
