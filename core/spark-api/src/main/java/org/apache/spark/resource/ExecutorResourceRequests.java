package org.apache.spark.resource;

import java.io.Serializable;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkConf;

/** What an executor should have, by resource. */
public class ExecutorResourceRequests implements Serializable {
    private final ConcurrentHashMap<String, ExecutorResourceRequest> requests = new ConcurrentHashMap<>();

    public scala.collection.immutable.Map<String, ExecutorResourceRequest> requests() {
        return ResourceProfile.scalaCopy(requests);
    }

    public Map<String, ExecutorResourceRequest> requestsJMap() {
        return Map.copyOf(requests);
    }

    public ExecutorResourceRequests memory(String amount) {
        return size(ResourceProfile.MEMORY(), amount);
    }

    public ExecutorResourceRequests offHeapMemory(String amount) {
        return size(ResourceProfile.OFFHEAP_MEM(), amount);
    }

    public ExecutorResourceRequests memoryOverhead(String amount) {
        return size(ResourceProfile.OVERHEAD_MEM(), amount);
    }

    public ExecutorResourceRequests pysparkMemory(String amount) {
        return size(ResourceProfile.PYSPARK_MEM(), amount);
    }

    public ExecutorResourceRequests cores(int amount) {
        return resource(ResourceProfile.CORES(), amount, "", "");
    }

    public ExecutorResourceRequests resource(String resourceName, long amount, String discoveryScript, String vendor) {
        requests.put(resourceName, new ExecutorResourceRequest(resourceName, amount, discoveryScript, vendor));
        return this;
    }

    @Override
    public String toString() {
        return "Executor resource requests: " + requests;
    }

    private ExecutorResourceRequests size(String resourceName, String amount) {
        return resource(resourceName, new SparkConf(false).getSizeAsMb(resourceName, amount), "", "");
    }
}
