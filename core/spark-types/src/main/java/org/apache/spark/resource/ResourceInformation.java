package org.apache.spark.resource;

import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The devices of one kind, such as GPUs, that a process may use. */
public class ResourceInformation implements Serializable {
    private final String name;
    private final String[] addresses;

    public ResourceInformation(String name, String[] addresses) {
        this.name = name;
        this.addresses = addresses;
    }

    public String name() {
        return name;
    }

    public String[] addresses() {
        return addresses;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ResourceInformation that
                && name.equals(that.name)
                && Arrays.equals(addresses, that.addresses);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + Arrays.hashCode(addresses);
    }

    @Override
    public String toString() {
        return "[name: " + name + ", addresses: " + String.join(",", addresses) + "]";
    }
}
