package dev.iskra.protocol.events;

/** What an executor holds of a partition. With no bytes in either place, it has dropped it. */
public record CachedBlock(int rdd, int partition, long memoryBytes, long diskBytes) {
    public boolean isHeld() {
        return memoryBytes > 0 || diskBytes > 0;
    }
}
