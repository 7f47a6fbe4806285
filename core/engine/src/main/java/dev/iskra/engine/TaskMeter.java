package dev.iskra.engine;

import dev.iskra.protocol.events.Measures;
import dev.iskra.protocol.events.Metric;
import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** One attempt's metrics so far. They are fields, so that counting a record is one increment. For one thread. */
public final class TaskMeter implements Measures {
    public long deserializeNanos;
    public long runNanos;
    public long cpuNanos;
    public long gcMillis;
    public long resultBytes;
    public long peakMemoryBytes;
    public long memorySpilledBytes;
    public long diskSpilledBytes;
    public long inputBytes;
    public long inputRecords;
    public long outputBytes;
    public long outputRecords;
    public long shuffleReadBytes;
    public long shuffleReadRecords;
    public long shuffleReadBlocks;
    public long fetchWaitNanos;
    public long shuffleWriteBytes;
    public long shuffleWriteRecords;
    public long shuffleWriteNanos;

    @Override
    public long get(Metric metric) {
        return switch (metric) {
            case DESERIALIZE_NANOS -> deserializeNanos;
            case RUN_NANOS -> runNanos;
            case CPU_NANOS -> cpuNanos;
            case GC_MILLIS -> gcMillis;
            case RESULT_BYTES -> resultBytes;
            case PEAK_MEMORY_BYTES -> peakMemoryBytes;
            case MEMORY_SPILLED_BYTES -> memorySpilledBytes;
            case DISK_SPILLED_BYTES -> diskSpilledBytes;
            case INPUT_BYTES -> inputBytes;
            case INPUT_RECORDS -> inputRecords;
            case OUTPUT_BYTES -> outputBytes;
            case OUTPUT_RECORDS -> outputRecords;
            case SHUFFLE_READ_BYTES -> shuffleReadBytes;
            case SHUFFLE_READ_RECORDS -> shuffleReadRecords;
            case SHUFFLE_READ_BLOCKS -> shuffleReadBlocks;
            case FETCH_WAIT_NANOS -> fetchWaitNanos;
            case SHUFFLE_WRITE_BYTES -> shuffleWriteBytes;
            case SHUFFLE_WRITE_RECORDS -> shuffleWriteRecords;
            case SHUFFLE_WRITE_NANOS -> shuffleWriteNanos;
        };
    }

    /** Counts what is read from the stream as input. */
    public InputStream counting(InputStream source) {
        return new FilterInputStream(source) {
            @Override
            public int read() throws IOException {
                int value = in.read();
                inputBytes += value < 0 ? 0 : 1;
                return value;
            }

            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                int count = in.read(target, offset, length);
                inputBytes += Math.max(0, count);
                return count;
            }
        };
    }

    /** Counts what is written to the stream as output. */
    public OutputStream counting(OutputStream target) {
        return new FilterOutputStream(target) {
            @Override
            public void write(int value) throws IOException {
                out.write(value);
                outputBytes++;
            }

            @Override
            public void write(byte[] source, int offset, int length) throws IOException {
                out.write(source, offset, length);
                outputBytes += length;
            }
        };
    }
}
