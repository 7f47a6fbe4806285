package dev.iskra.engine.blocks;

import java.io.IOException;

/** Takes the pages of one block. A segment's pages keep their order; segments may alternate. */
public interface PageSink {
    /** The page is the sink's from now on. */
    void append(int segment, byte[] page) throws IOException;

    /** After this the block may be read. One that is never finished is never referred to, and goes with its group. */
    void finish() throws IOException;
}
