package dev.iskra.protocol;

/**
 * Where one of an application's blocks is.
 *
 * @param server the block server that holds it; any server has a blob
 * @param group what it is released with: the id of the stage that wrote it or, below zero, of a blob
 * @param attempt the task attempt that wrote it
 */
public record BlockRef(String server, int group, long attempt) {
    public static final String ANY_SERVER = "any";

    /** A block that the driver writes. Lineage cannot recompute it, so it goes to the durable store. */
    public static BlockRef blob(int group) {
        return new BlockRef(ANY_SERVER, group, 0);
    }

    public static boolean isBlob(int group) {
        return group < 0;
    }
}
