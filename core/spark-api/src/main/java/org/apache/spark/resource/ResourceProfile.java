package org.apache.spark.resource;

import java.io.Serializable;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/** What the executors and tasks that compute an RDD should have. Iskra keeps it, and schedules without it. */
public class ResourceProfile implements Serializable {
    private static final AtomicInteger LAST_ID = new AtomicInteger(DEFAULT_RESOURCE_PROFILE_ID());

    private final int id = LAST_ID.incrementAndGet();
    private final scala.collection.immutable.Map<String, ExecutorResourceRequest> executorResources;
    private final scala.collection.immutable.Map<String, TaskResourceRequest> taskResources;

    public ResourceProfile(
            scala.collection.immutable.Map<String, ExecutorResourceRequest> executorResources,
            scala.collection.immutable.Map<String, TaskResourceRequest> taskResources) {
        this.executorResources = executorResources;
        this.taskResources = taskResources;
    }

    public static int DEFAULT_RESOURCE_PROFILE_ID() {
        return 0;
    }

    public static int UNKNOWN_RESOURCE_PROFILE_ID() {
        return -1;
    }

    public static String CPUS() {
        return "cpus";
    }

    public static String CORES() {
        return "cores";
    }

    public static String MEMORY() {
        return "memory";
    }

    public static String OFFHEAP_MEM() {
        return "offHeap";
    }

    public static String OVERHEAD_MEM() {
        return "memoryOverhead";
    }

    public static String PYSPARK_MEM() {
        return "pyspark.memory";
    }

    static <R> scala.collection.immutable.Map<String, R> scalaCopy(Map<String, R> requests) {
        return scala.collection.immutable.Map.from(CollectionConverters.asScala(requests));
    }

    public int id() {
        return id;
    }

    public scala.collection.immutable.Map<String, ExecutorResourceRequest> executorResources() {
        return executorResources;
    }

    public scala.collection.immutable.Map<String, TaskResourceRequest> taskResources() {
        return taskResources;
    }

    public Map<String, ExecutorResourceRequest> executorResourcesJMap() {
        return CollectionConverters.asJava(executorResources);
    }

    public Map<String, TaskResourceRequest> taskResourcesJMap() {
        return CollectionConverters.asJava(taskResources);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ResourceProfile that
                && id == that.id
                && executorResources.equals(that.executorResources)
                && taskResources.equals(that.taskResources);
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public String toString() {
        return "Profile: id = " + id + ", executor resources: " + executorResources.mkString(",") + ", task resources: "
                + taskResources.mkString(",");
    }
}
