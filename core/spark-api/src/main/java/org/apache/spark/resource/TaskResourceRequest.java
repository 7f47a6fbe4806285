package org.apache.spark.resource;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How much of one resource a task needs. */
public class TaskResourceRequest implements Serializable {
    private final String resourceName;
    private final double amount;

    public TaskResourceRequest(String resourceName, double amount) {
        this.resourceName = resourceName;
        this.amount = amount;
    }

    public String resourceName() {
        return resourceName;
    }

    public double amount() {
        return amount;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TaskResourceRequest that
                && resourceName.equals(that.resourceName)
                && Double.compare(amount, that.amount) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(resourceName, amount);
    }

    @Override
    public String toString() {
        return "name: " + resourceName + ", amount: " + amount;
    }
}
