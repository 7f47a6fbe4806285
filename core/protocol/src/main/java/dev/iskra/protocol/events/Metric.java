package dev.iskra.protocol.events;

/** What is measured of a task. The order is part of {@link Metrics}' stored form, so new ones go last. */
public enum Metric {
    /** Until the task has its own copy of the stage's functions. */
    DESERIALIZE_NANOS,
    /** From then to its end. */
    RUN_NANOS,
    CPU_NANOS,
    /** The collections of the whole JVM, while the task ran. */
    GC_MILLIS,
    RESULT_BYTES,
    PEAK_MEMORY_BYTES,
    MEMORY_SPILLED_BYTES,
    DISK_SPILLED_BYTES,
    /** From files and the cache. */
    INPUT_BYTES,
    INPUT_RECORDS,
    OUTPUT_BYTES,
    OUTPUT_RECORDS,
    SHUFFLE_READ_BYTES,
    SHUFFLE_READ_RECORDS,
    SHUFFLE_READ_BLOCKS,
    FETCH_WAIT_NANOS,
    SHUFFLE_WRITE_BYTES,
    SHUFFLE_WRITE_RECORDS,
    SHUFFLE_WRITE_NANOS;

    public static final int COUNT = values().length;

    /** Its place among stored values. */
    @SuppressWarnings("EnumOrdinal") // The order is a part of the format.
    public int column() {
        return ordinal();
    }
}
