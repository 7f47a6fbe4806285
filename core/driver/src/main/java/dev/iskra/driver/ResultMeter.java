package dev.iskra.driver;

import dev.iskra.engine.ResultLimit;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.memory.Memory;
import dev.iskra.engine.memory.SizeEstimator;
import dev.iskra.engine.memory.TaskMemory;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Payload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;

/** Decodes one job's results, and stops the job before they outgrow their limit or the driver's heap. */
final class ResultMeter implements AutoCloseable {
    /** The rest is for the list's last doubling, the job's own objects and the collector. */
    private static final double MAX_PART_OF_HEAP = 0.6;

    /** Records take at most about thirty times their encoded size. */
    private static final int ENCODED_PART_OF_HEAP_TO_MEASURE = 256;

    private final ApplicationRuntime runtime;
    private final @Nullable Memory sharedWithTasks;
    private final long limit;
    private final long heap = Runtime.getRuntime().maxMemory();
    private final List<List<@Nullable Object>> unmeasured = new ArrayList<>();
    private long encoded;
    private long encodedAtLastMeasure;
    private long earlierOnHeap;
    private @Nullable TaskMemory room;
    private TaskMemory.@Nullable Reservation reservation;

    ResultMeter(ApplicationRuntime runtime, @Nullable Memory sharedWithTasks) {
        this.runtime = runtime;
        this.sharedWithTasks = sharedWithTasks;
        limit = ResultLimit.of(runtime.settings());
    }

    List<@Nullable Object> read(Payload payload) throws IOException, ClassNotFoundException, SparkException {
        List<@Nullable Object> records = new ArrayList<>();
        try (PageSource pages = runtime.blocks().read(payload);
                Decoder decoder = runtime.codecs().decoder()) {
            for (byte[] page = pages.next(); page != null; page = pages.next()) {
                encoded += page.length;
                if (encoded > limit) {
                    throw stopped(ResultLimit.exceeded(limit));
                }
                for (decoder.seek(decoder.parse(page), 0); decoder.hasMore(); ) {
                    records.add(decoder.read());
                }
                if (encoded - encodedAtLastMeasure > heap / ENCODED_PART_OF_HEAP_TO_MEASURE) {
                    measure(records);
                }
            }
        }
        unmeasured.add(records);
        return records;
    }

    @Override
    public void close() {
        if (room != null) {
            room.close();
        }
    }

    private void measure(List<@Nullable Object> current) throws SparkException {
        encodedAtLastMeasure = encoded;
        for (List<@Nullable Object> records : unmeasured) {
            earlierOnHeap += SizeEstimator.of(records);
        }
        unmeasured.clear();
        long onHeap = earlierOnHeap + SizeEstimator.of(current);
        if (onHeap > MAX_PART_OF_HEAP * (double) heap) {
            throw stopped(new IskraException(
                    ErrorCode.RESULT_TOO_LARGE,
                    "The job's results have reached about " + (onHeap >> 20) + " MB of the driver's " + (heap >> 20)
                            + " MB heap.",
                    "Use take(n) or toLocalIterator(), save the records instead, or raise --driver-memory."));
        }
        if (sharedWithTasks != null) {
            if (reservation == null) {
                room = new TaskMemory(sharedWithTasks, object -> false);
                reservation = room.reserve();
            }
            reservation.insistOn(onHeap);
        }
    }

    private static SparkException stopped(IskraException reason) {
        return new SparkException("Job aborted: " + reason.getMessage(), reason);
    }
}
