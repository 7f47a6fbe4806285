package org.apache.spark;

import java.io.Serializable;

/** An executor with the application's tasks and cache on it, as it was when the status tracker was asked. */
public interface SparkExecutorInfo extends Serializable {
    String host();

    int port();

    long cacheSize();

    int numRunningTasks();

    long usedOnHeapStorageMemory();

    long usedOffHeapStorageMemory();

    long totalOnHeapStorageMemory();

    long totalOffHeapStorageMemory();
}
