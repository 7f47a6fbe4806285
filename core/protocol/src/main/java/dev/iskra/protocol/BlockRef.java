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

    /** A block that lineage cannot recompute, which therefore goes to the durable store. */
    public static BlockRef blob(int group) {
        return blob(group, 0);
    }

    /** One of several blocks that are released together. */
    public static BlockRef blob(int group, long attempt) {
        return new BlockRef(ANY_SERVER, group, attempt);
    }

    /** A task's accumulator updates, which no second run of it could give again. */
    public static BlockRef updates(int stage, long attempt) {
        return blob(Integer.MIN_VALUE + stage, attempt);
    }

    public static boolean isBlob(int group) {
        return group < 0;
    }
}
