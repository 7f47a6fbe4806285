package dev.iskra.protocol;

import java.util.List;

/** Encoded records that only drivers and executors open: in the message when small, else in a block. */
public sealed interface Payload {
    int INLINE_LIMIT_BYTES = 32 * 1024;

    record Inline(List<byte[]> pages) implements Payload {}

    record Stored(BlockRef block) implements Payload {}
}
