package org.apache.spark.resource;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How much of one resource an executor should have. Memory counts in MiB. */
public class ExecutorResourceRequest implements Serializable {
    private final String resourceName;
    private final long amount;
    private final String discoveryScript;
    private final String vendor;

    public ExecutorResourceRequest(String resourceName, long amount, String discoveryScript, String vendor) {
        this.resourceName = resourceName;
        this.amount = amount;
        this.discoveryScript = discoveryScript;
        this.vendor = vendor;
    }

    public String resourceName() {
        return resourceName;
    }

    public long amount() {
        return amount;
    }

    public String discoveryScript() {
        return discoveryScript;
    }

    public String vendor() {
        return vendor;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ExecutorResourceRequest that
                && resourceName.equals(that.resourceName)
                && amount == that.amount
                && Objects.equals(discoveryScript, that.discoveryScript)
                && Objects.equals(vendor, that.vendor);
    }

    @Override
    public int hashCode() {
        return Objects.hash(resourceName, amount, discoveryScript, vendor);
    }

    @Override
    public String toString() {
        return "name: " + resourceName + ", amount: " + amount + ", script: " + discoveryScript + ", vendor: " + vendor;
    }
}
