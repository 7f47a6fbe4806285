package dev.iskra.engine.spill;

import dev.iskra.engine.TaskMeter;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.memory.TaskMemory;

/** What a task offers to work on more records than fit in memory. All that it hands out is closed when the task ends. */
public interface Workspace {
    Codecs codecs();

    Encoder newEncoder();

    Decoder newDecoder();

    TaskMemory memory();

    TaskMeter meter();

    /** Whether the stage may leave records in the cache, which then outlive the task. */
    boolean fillsCache();

    void closeAtEnd(AutoCloseable resource);

    /** Throws if the attempt was killed. Whatever produces records calls it now and then. */
    void checkAlive() throws InterruptedException;
}
