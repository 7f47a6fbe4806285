package dev.iskra.protocol.wire;

import java.nio.ByteBuffer;

final class WireInput {
    private final ByteBuffer buffer;

    WireInput(ByteBuffer buffer) {
        this.buffer = buffer;
    }

    boolean hasMore() {
        return buffer.hasRemaining();
    }

    int remaining() {
        return buffer.remaining();
    }

    long readNumber() {
        long bits = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = buffer.get();
            bits |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return (bits >>> 1) ^ -(bits & 1);
            }
        }
    }

    /** A count of things that each take a byte or more, checked so that damage cannot cause a huge allocation. */
    int readCount() {
        long count = readNumber();
        if (count < 0 || count > buffer.remaining()) {
            throw new IllegalArgumentException("a length of " + count + " with " + buffer.remaining() + " bytes left");
        }
        return (int) count;
    }

    byte[] readSized() {
        byte[] bytes = new byte[readCount()];
        buffer.get(bytes);
        return bytes;
    }
}
