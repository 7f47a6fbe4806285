package dev.iskra.protocol.wire;

import java.io.ByteArrayOutputStream;

final class WireOutput extends ByteArrayOutputStream {
    /** Zigzag and seven bits to a byte: numbers near zero take one byte. */
    void writeNumber(long value) {
        long bits = (value << 1) ^ (value >> 63);
        for (; (bits & ~0x7FL) != 0; bits >>>= 7) {
            write((int) bits | 0x80);
        }
        write((int) bits);
    }

    void writeSized(byte[] bytes) {
        writeNumber(bytes.length);
        writeBytes(bytes);
    }
}
