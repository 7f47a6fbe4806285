package org.apache.spark.resource;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gathers requests into a profile. Of two for one resource, the later counts. */
public class ResourceProfileBuilder {
    private final Map<String, ExecutorResourceRequest> executor = new ConcurrentHashMap<>();
    private final Map<String, TaskResourceRequest> task = new ConcurrentHashMap<>();

    public scala.collection.immutable.Map<String, ExecutorResourceRequest> executorResources() {
        return ResourceProfile.scalaCopy(executor);
    }

    public scala.collection.immutable.Map<String, TaskResourceRequest> taskResources() {
        return ResourceProfile.scalaCopy(task);
    }

    public Map<String, ExecutorResourceRequest> executorResourcesJMap() {
        return Map.copyOf(executor);
    }

    public Map<String, TaskResourceRequest> taskResourcesJMap() {
        return Map.copyOf(task);
    }

    public ResourceProfileBuilder require(ExecutorResourceRequests requests) {
        executor.putAll(requests.requestsJMap());
        return this;
    }

    public ResourceProfileBuilder require(TaskResourceRequests requests) {
        task.putAll(requests.requestsJMap());
        return this;
    }

    public ResourceProfileBuilder clearExecutorResourceRequests() {
        executor.clear();
        return this;
    }

    public ResourceProfileBuilder clearTaskResourceRequests() {
        task.clear();
        return this;
    }

    public ResourceProfile build() {
        return new ResourceProfile(executorResources(), taskResources());
    }

    @Override
    public String toString() {
        return "Profile executor resources: " + executor + ", task resources: " + task;
    }
}
