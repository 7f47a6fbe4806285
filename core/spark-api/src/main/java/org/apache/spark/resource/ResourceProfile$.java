package org.apache.spark.resource;

import java.io.Serializable;

/** How Scala code reaches the static members of {@link ResourceProfile}. */
public final class ResourceProfile$ implements Serializable {
    public static final ResourceProfile$ MODULE$ = new ResourceProfile$();

    private static final long serialVersionUID = 1;

    private ResourceProfile$() {}

    public int DEFAULT_RESOURCE_PROFILE_ID() {
        return ResourceProfile.DEFAULT_RESOURCE_PROFILE_ID();
    }

    public int UNKNOWN_RESOURCE_PROFILE_ID() {
        return ResourceProfile.UNKNOWN_RESOURCE_PROFILE_ID();
    }

    public String CPUS() {
        return ResourceProfile.CPUS();
    }

    public String CORES() {
        return ResourceProfile.CORES();
    }

    public String MEMORY() {
        return ResourceProfile.MEMORY();
    }

    public String OFFHEAP_MEM() {
        return ResourceProfile.OFFHEAP_MEM();
    }

    public String OVERHEAD_MEM() {
        return ResourceProfile.OVERHEAD_MEM();
    }

    public String PYSPARK_MEM() {
        return ResourceProfile.PYSPARK_MEM();
    }

    public String[] allSupportedExecutorResources() {
        return new String[] {CORES(), MEMORY(), OVERHEAD_MEM(), PYSPARK_MEM(), OFFHEAP_MEM()};
    }
}
