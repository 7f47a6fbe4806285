package dev.iskra.protocol.events;

import java.util.Arrays;

/** A value for each {@link Metric}, in their order. Those past the array's end are zero. */
public record Metrics(long[] values) implements Measures {
    public static final Metrics NONE = new Metrics(new long[0]);

    public static Metrics of(Measures measures) {
        long[] values = new long[Metric.COUNT];
        for (Metric metric : Metric.values()) {
            values[metric.column()] = measures.get(metric);
        }
        return new Metrics(values);
    }

    @Override
    public long get(Metric metric) {
        return metric.column() < values.length ? values[metric.column()] : 0;
    }

    public Metrics plus(Metrics other) {
        long[] sums = Arrays.copyOf(values, Math.max(values.length, other.values.length));
        for (int i = 0; i < other.values.length; i++) {
            sums[i] += other.values[i];
        }
        return new Metrics(sums);
    }
}
