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
    static final int ALPHABET_TEXT = 6;
    static final int WIDE_TEXT = 7;

    static final int KIND_BITS = 3;

    // Where a key's longs are, from its start.
    static final int LOW = 1;
    static final int HIGH = 2;

    /** Latin-1 characters that fit in two longs along with their count. */
    private static final int MAX_TEXT = 15;

    /** Characters from ASCII and one other run of 128, as Cyrillic or Greek is, along with their count and that run. */
    private static final int MAX_ALPHABET_TEXT = 14;

    /** Any characters. */
    private static final int MAX_WIDE_TEXT = 7;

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
            case ALPHABET_TEXT -> unpackAlphabetText(source[at + LOW], source[at + HIGH]);
            case WIDE_TEXT -> unpackWideText(source[at + LOW], source[at + HIGH]);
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
                return packAlphabetText(text, unit >>> 7, target, at) || packWideText(text, target, at);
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

    private static boolean packAlphabetText(String text, int run, long[] target, int at) {
        int length = text.length();
        if (length > MAX_ALPHABET_TEXT) {
            return false;
        }
        long low = 0;
        long high = 0;
        for (int i = 0; i < length; i++) {
            char unit = text.charAt(i);
            if (unit >= 0x80 && unit >>> 7 != run) {
                return false;
            }
            high = (high << 8) | (low >>> 56);
            low = (low << 8) | (unit < 0x80 ? unit : 0x80 | (unit & 0x7F));
        }
        packBits(low, high | ((long) run << 48) | ((long) length << 60), ALPHABET_TEXT, target, at);
        return true;
    }

    private static String unpackAlphabetText(long low, long high) {
        int first = ((int) (high >>> 48) & 0x1FF) << 7;
        char[] units = new char[(int) (high >>> 60)];
        for (int i = 0; i < units.length; i++) {
            int code = (int) ((i < 8 ? low : high) >>> (8 * (i & 7))) & 0xFF;
            units[units.length - 1 - i] = (char) (code < 0x80 ? code : first | (code & 0x7F));
        }
        return new String(units);
    }

    private static boolean packWideText(String text, long[] target, int at) {
        int length = text.length();
        if (length > MAX_WIDE_TEXT) {
            return false;
        }
        long low = 0;
        long high = 0;
        for (int i = 0; i < length; i++) {
            high = (high << 16) | (low >>> 48);
            low = (low << 16) | text.charAt(i);
        }
        packBits(low, high | ((long) length << 56), WIDE_TEXT, target, at);
        return true;
    }

    private static String unpackWideText(long low, long high) {
        char[] units = new char[(int) (high >>> 56)];
        for (int i = 0; i < units.length; i++) {
            units[units.length - 1 - i] = (char) ((i < 4 ? low : high) >>> (16 * (i & 3)));
        }
        return new String(units);
    }

    private static void packBits(long low, long high, int kind, long[] target, int at) {
        long mixed = low * 0x9E3779B97F4A7C15L + Long.rotateLeft(high * 0xC2B2AE3D27D4EB4FL, 29);
        target[at] = ((mixed ^ (mixed << 32)) & 0xFFFFFFFF_00000000L) | kind;
        target[at + LOW] = low;
        target[at + HIGH] = high;
    }
}
