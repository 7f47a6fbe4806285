package dev.iskra.protocol.events;

/** The metrics of a task, or of several together. */
public interface Measures {
    long get(Metric metric);

    /** For a metric in nanoseconds. */
    default long millis(Metric metric) {
        return get(metric) / 1_000_000;
    }
}
