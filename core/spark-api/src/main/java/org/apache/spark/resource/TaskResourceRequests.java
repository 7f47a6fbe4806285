package org.apache.spark.resource;

import java.io.Serializable;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What a task needs, by resource. */
public class TaskResourceRequests implements Serializable {
    private final ConcurrentHashMap<String, TaskResourceRequest> requests = new ConcurrentHashMap<>();

    public scala.collection.immutable.Map<String, TaskResourceRequest> requests() {
        return ResourceProfile.scalaCopy(requests);
    }

    public Map<String, TaskResourceRequest> requestsJMap() {
        return Map.copyOf(requests);
    }

    public TaskResourceRequests cpus(int amount) {
        return resource(ResourceProfile.CPUS(), amount);
    }

    public TaskResourceRequests cpus(double amount) {
        return resource(ResourceProfile.CPUS(), amount);
    }

    public TaskResourceRequests resource(String resourceName, double amount) {
        return addRequest(new TaskResourceRequest(resourceName, amount));
    }

    public TaskResourceRequests addRequest(TaskResourceRequest request) {
        requests.put(request.resourceName(), request);
        return this;
    }

    @Override
    public String toString() {
        return "Task resource requests: " + requests;
    }
}
