package dev.iskra.engine.keys;

import dev.iskra.engine.codec.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Keys as three longs each, which a table compares without touching an object. The first, the mark, is a hash and a
 * kind. For an Integer or a small Long the hash is the key; the other two longs hold any other Long or a short string.
 * Only the remaining keys need their objects.
 */
final class PackedKeys {
    // The kinds. None is zero, which marks a free slot.
    static final int INTEGER = 1;
    static final int SMALL_LONG = 2;
    static final int LONG = 3;
    static final int TEXT = 4;
    static final int OBJECT = 5;

    static final int KIND_BITS = 3;

    // Where a key's longs are, from its start.
    static final int LOW = 1;
    static final int HIGH = 2;

    /** Latin-1 characters that fit in two longs along with their count. */
    private static final int MAX_TEXT = 15;

    private PackedKeys() {}

    /** Returns false if the key needs its object. */
    static boolean pack(@Nullable Object key, long[] target, int at) {
        if (key instanceof Integer number) {
            target[at] = ((long) number << 32) | INTEGER;
        } else if (key instanceof Long number) {
            if (number >>> 32 == 0) {
                target[at] = (number << 32) | SMALL_LONG;
            } else {
                packBits(number, 0, LONG, target, at);
            }
        } else if (!(key instanceof String text && packText(text, target, at))) {
            target[at] = ((long) Keys.hash(key) << 32) | OBJECT;
            return false;
        }
        return true;
    }

    /** For any kind but {@link #OBJECT}. */
    static Object unpack(long[] source, int at) {
        return switch ((int) source[at]) {
            case INTEGER -> Integer.valueOf((int) (source[at] >>> 32));
            case SMALL_LONG -> Long.valueOf(source[at] >>> 32);
            case LONG -> Long.valueOf(source[at + LOW]);
            default -> unpackText(source[at + LOW], source[at + HIGH]);
        };
    }

    private static boolean packText(String text, long[] target, int at) {
        int length = text.length();
        if (length > MAX_TEXT) {
            return false;
        }
        long low = 0;
        long high = 0;
        for (int i = 0; i < length; i++) {
            char unit = text.charAt(i);
            if (unit > 0xFF) {
                return false;
            }
            high = (high << 8) | (low >>> 56);
            low = (low << 8) | unit;
        }
        packBits(low, high | ((long) length << 56), TEXT, target, at);
        return true;
    }

    private static String unpackText(long low, long high) {
        int length = (int) (high >>> 56);
        byte[] bytes = new byte[2 * Long.BYTES];
        Bytes.putLong(bytes, 0, Long.reverseBytes(high));
        Bytes.putLong(bytes, Long.BYTES, Long.reverseBytes(low));
        return Bytes.latin1(bytes, bytes.length - length, length);
    }

    private static void packBits(long low, long high, int kind, long[] target, int at) {
        long mixed = low * 0x9E3779B97F4A7C15L + Long.rotateLeft(high * 0xC2B2AE3D27D4EB4FL, 29);
        target[at] = ((mixed ^ (mixed << 32)) & 0xFFFFFFFF_00000000L) | kind;
        target[at + LOW] = low;
        target[at + HIGH] = high;
    }
}
