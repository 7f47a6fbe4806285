package dev.iskra.engine.codec;

import org.jspecify.annotations.Nullable;

/**
 * Turns an encoded key into 64 bits whose unsigned order is the key's natural order, so that sorting needs no objects.
 * A number fits whole. A string is read in pieces, each ending in a byte that counts the units left, up to one more
 * than the piece holds: that puts "a" before "a\0" and tells whether another piece follows.
 */
public enum KeyPrefix {
    INT,
    LONG,
    DOUBLE,
    LATIN1,

    /** Strings of which some have wide characters. */
    UTF16;

    /** The kind that fits the key, or null if only its {@code compareTo} knows its order. */
    public static @Nullable KeyPrefix of(byte[] bytes, int offset) {
        int tag = bytes[offset] & 0xFF;
        if (tag >= Tag.SHORT_LATIN1 || tag == Tag.LATIN1) {
            return LATIN1;
        }
        if (tag >= Tag.SMALL_INT || tag == Tag.INT) {
            return INT;
        }
        return switch (tag) {
            case Tag.NARROW_LONG, Tag.LONG -> LONG;
            case Tag.DOUBLE -> DOUBLE;
            case Tag.UTF16 -> UTF16;
            default -> null;
        };
    }

    /** The kind that fits keys of both kinds, if any. */
    public @Nullable KeyPrefix with(@Nullable KeyPrefix other) {
        if (other == this) {
            return this;
        }
        return other != null && isText() && other.isText() ? UTF16 : null;
    }

    /** Whether keys that share this prefix may still differ in their next piece. */
    public boolean continuesAfter(long prefix) {
        return isText() && (prefix & 0xFF) > unitsPerPiece();
    }

    public long read(byte[] bytes, int offset, int piece) {
        int tag = bytes[offset] & 0xFF;
        if (isText()) {
            return readText(bytes, offset, tag, piece * unitsPerPiece());
        }
        if (this == DOUBLE) {
            // As Double.compare has it: one NaN, above all else, and -0.0 below 0.0.
            long bits = Double.doubleToLongBits(Double.longBitsToDouble(Bytes.getLong(bytes, offset + 1)));
            return bits ^ ((bits >> 63) | Long.MIN_VALUE);
        }
        long number = tag >= Tag.SMALL_INT
                ? tag - Tag.SMALL_INT
                : tag == Tag.LONG ? Bytes.getLong(bytes, offset + 1) : Bytes.getInt(bytes, offset + 1);
        return number ^ Long.MIN_VALUE;
    }

    private long readText(byte[] bytes, int offset, int tag, int firstUnit) {
        boolean isShort = tag >= Tag.SHORT_LATIN1;
        int start = offset + (isShort ? 1 : 5);
        int length = isShort ? tag - Tag.SHORT_LATIN1 : Bytes.getInt(bytes, offset + 1);
        int left = (tag == Tag.UTF16 ? length / 2 : length) - firstUnit;
        if (this == LATIN1 && left > 7) {
            return (Long.reverseBytes(Bytes.getLong(bytes, start + firstUnit)) & ~0xFFL) | 8;
        }
        int bitsPerUnit = this == LATIN1 ? 8 : 16;
        long prefix = Math.min(left, unitsPerPiece() + 1);
        for (int i = 0; i < Math.min(left, unitsPerPiece()); i++) {
            int unit = firstUnit + i;
            long value = tag == Tag.UTF16
                    ? (bytes[start + 2 * unit] & 0xFF) | ((bytes[start + 2 * unit + 1] & 0xFF) << 8)
                    : bytes[start + unit] & 0xFF;
            prefix |= value << (64 - bitsPerUnit * (i + 1));
        }
        return prefix;
    }

    private boolean isText() {
        return this == LATIN1 || this == UTF16;
    }

    private int unitsPerPiece() {
        return this == LATIN1 ? 7 : 3;
    }
}
