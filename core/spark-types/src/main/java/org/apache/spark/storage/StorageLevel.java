package org.apache.spark.storage;

import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Where and in which form a persisted RDD's partitions are kept. */
public class StorageLevel implements Externalizable {
    private static final long serialVersionUID = 1;
    private static final int DESERIALIZED = 1;
    private static final int OFF_HEAP = 2;
    private static final int MEMORY = 4;
    private static final int DISK = 8;

    /** Jobs compare levels by identity, too. */
    private static final Map<StorageLevel, StorageLevel> INTERNED = new ConcurrentHashMap<>();

    private int flags;
    private int replication;

    public StorageLevel() {
        this(MEMORY, 1);
    }

    public StorageLevel(boolean useDisk, boolean useMemory, boolean useOffHeap, boolean deserialized, int replication) {
        this(
                (useDisk ? DISK : 0)
                        | (useMemory ? MEMORY : 0)
                        | (useOffHeap ? OFF_HEAP : 0)
                        | (deserialized ? DESERIALIZED : 0),
                replication);
    }

    public StorageLevel(int flags, int replication) {
        this.flags = flags;
        this.replication = replication;
    }

    public static StorageLevel apply(
            boolean useDisk, boolean useMemory, boolean useOffHeap, boolean deserialized, int replication) {
        return apply(new StorageLevel(useDisk, useMemory, useOffHeap, deserialized, replication).flags, replication);
    }

    public static StorageLevel apply(boolean useDisk, boolean useMemory, boolean deserialized, int replication) {
        return apply(useDisk, useMemory, false, deserialized, replication);
    }

    public static StorageLevel apply(int flags, int replication) {
        StorageLevel level = new StorageLevel(flags, replication);
        StorageLevel earlier = INTERNED.putIfAbsent(level, level);
        return earlier != null ? earlier : level;
    }

    public static StorageLevel apply(ObjectInput source) throws IOException {
        return apply(source.readByte(), source.readByte());
    }

    public static StorageLevel fromString(String name) {
        return switch (name) {
            case "NONE" -> NONE();
            case "DISK_ONLY" -> DISK_ONLY();
            case "DISK_ONLY_2" -> DISK_ONLY_2();
            case "DISK_ONLY_3" -> DISK_ONLY_3();
            case "MEMORY_ONLY" -> MEMORY_ONLY();
            case "MEMORY_ONLY_2" -> MEMORY_ONLY_2();
            case "MEMORY_ONLY_SER" -> MEMORY_ONLY_SER();
            case "MEMORY_ONLY_SER_2" -> MEMORY_ONLY_SER_2();
            case "MEMORY_AND_DISK" -> MEMORY_AND_DISK();
            case "MEMORY_AND_DISK_2" -> MEMORY_AND_DISK_2();
            case "MEMORY_AND_DISK_SER" -> MEMORY_AND_DISK_SER();
            case "MEMORY_AND_DISK_SER_2" -> MEMORY_AND_DISK_SER_2();
            case "OFF_HEAP" -> OFF_HEAP();

            default -> throw new IllegalArgumentException("Invalid StorageLevel: " + name);
        };
    }

    public static StorageLevel NONE() {
        return apply(0, 1);
    }

    public static StorageLevel DISK_ONLY() {
        return apply(DISK, 1);
    }

    public static StorageLevel DISK_ONLY_2() {
        return apply(DISK, 2);
    }

    public static StorageLevel DISK_ONLY_3() {
        return apply(DISK, 3);
    }

    public static StorageLevel MEMORY_ONLY() {
        return apply(MEMORY | DESERIALIZED, 1);
    }

    public static StorageLevel MEMORY_ONLY_2() {
        return apply(MEMORY | DESERIALIZED, 2);
    }

    public static StorageLevel MEMORY_ONLY_SER() {
        return apply(MEMORY, 1);
    }

    public static StorageLevel MEMORY_ONLY_SER_2() {
        return apply(MEMORY, 2);
    }

    public static StorageLevel MEMORY_AND_DISK() {
        return apply(DISK | MEMORY | DESERIALIZED, 1);
    }

    public static StorageLevel MEMORY_AND_DISK_2() {
        return apply(DISK | MEMORY | DESERIALIZED, 2);
    }

    public static StorageLevel MEMORY_AND_DISK_SER() {
        return apply(DISK | MEMORY, 1);
    }

    public static StorageLevel MEMORY_AND_DISK_SER_2() {
        return apply(DISK | MEMORY, 2);
    }

    public static StorageLevel OFF_HEAP() {
        return apply(DISK | MEMORY | OFF_HEAP, 1);
    }

    public boolean useDisk() {
        return (flags & DISK) != 0;
    }

    public boolean useMemory() {
        return (flags & MEMORY) != 0;
    }

    public boolean useOffHeap() {
        return (flags & OFF_HEAP) != 0;
    }

    public boolean deserialized() {
        return (flags & DESERIALIZED) != 0;
    }

    public int replication() {
        return replication;
    }

    public boolean isValid() {
        return (useMemory() || useDisk()) && replication > 0;
    }

    public int toInt() {
        return flags;
    }

    public String description() {
        String memory = !useMemory() ? "" : useOffHeap() ? "Memory (off heap) " : "Memory ";
        return (useDisk() ? "Disk " : "") + memory + (deserialized() ? "Deserialized " : "Serialized ") + replication
                + "x Replicated";
    }

    @Override
    public StorageLevel clone() {
        return new StorageLevel(flags, replication);
    }

    @Override
    public void writeExternal(ObjectOutput target) throws IOException {
        target.writeByte(flags);
        target.writeByte(replication);
    }

    @Override
    public void readExternal(ObjectInput source) throws IOException {
        flags = source.readByte();
        replication = source.readByte();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StorageLevel level && flags == level.flags && replication == level.replication;
    }

    @Override
    public int hashCode() {
        return flags * 41 + replication;
    }

    @Override
    public String toString() {
        return "StorageLevel(" + (useDisk() ? "disk, " : "") + (useMemory() ? "memory, " : "")
                + (useOffHeap() ? "offheap, " : "") + (deserialized() ? "deserialized, " : "") + replication
                + " replicas)";
    }

    private Object readResolve() {
        return apply(flags, replication);
    }
}
