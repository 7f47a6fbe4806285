package dev.iskra.catalogservice.api;

import dev.iskra.catalogservice.history.StoredTask;
import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.TaskEnding;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * How a figure is spread over the tasks that succeeded.
 *
 * @param quartiles from the least value to the greatest
 * @param counts the tasks in each bin. The first starts at the least value, and each is {@code binWidth} wide
 */
record Distribution(long[] quartiles, long binWidth, int[] counts) {
    private static final int BINS = 32;

    /** By name. Those that are zero throughout are left out. */
    static Map<String, Distribution> of(List<StoredTask> tasks) {
        Map<String, ToLongFunction<StoredTask>> figures = new LinkedHashMap<>();
        figures.put("runMicros", task -> task.get(Metric.RUN_NANOS) / 1_000);
        figures.put("recordsRead", StoredTask::recordsRead);
        figures.put("bytesRead", StoredTask::bytesRead);
        figures.put("bytesWritten", task -> task.get(Metric.OUTPUT_BYTES) + task.get(Metric.SHUFFLE_WRITE_BYTES));
        figures.put("peakMemoryBytes", task -> task.get(Metric.PEAK_MEMORY_BYTES));
        figures.put("spilledBytes", task -> task.get(Metric.DISK_SPILLED_BYTES));
        figures.put("resultBytes", task -> task.get(Metric.RESULT_BYTES));
        List<StoredTask> succeeded = tasks.stream()
                .filter(task -> task.ending() == TaskEnding.SUCCEEDED)
                .toList();
        Map<String, Distribution> all = new LinkedHashMap<>();
        long[] values = new long[succeeded.size()];
        figures.forEach((name, figure) -> {
            Arrays.setAll(values, i -> figure.applyAsLong(succeeded.get(i)));
            Arrays.sort(values);
            if (values.length > 0 && values[values.length - 1] > 0) {
                all.put(name, ofSorted(values));
            }
        });
        return all;
    }

    private static Distribution ofSorted(long[] values) {
        long[] quartiles = new long[5];
        Arrays.setAll(quartiles, i -> values[Math.min(values.length - 1, i * values.length / 4)]);
        long binWidth = (values[values.length - 1] - values[0]) / BINS + 1;
        int[] counts = new int[BINS];
        for (long value : values) {
            counts[(int) ((value - values[0]) / binWidth)]++;
        }
        return new Distribution(quartiles, binWidth, counts);
    }
}
