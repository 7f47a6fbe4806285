package dev.iskra.engine.keys;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The hash table under every aggregate, group and join. It numbers keys from zero in the order in which they first
 * arrive; callers keep their values in arrays under those numbers.
 *
 * <p>A slot is one long: the hash, the key's number, and whether the hash is the whole key, as it is for an Integer or
 * a small Long. Finding such a key touches no object, and none is kept for it.
 */
public final class KeyTable {
    public static final int ABSENT = -1;

    private static final int OBJECT = 1;
    private static final int INTEGER = 2;
    private static final int LONG = 3;
    private static final long HASH_AND_KIND = 0xFFFFFFFF_00000003L;
    private static final int MAX_KEYS = 1 << 29;
    private static final int INITIAL_KEYS = 16;

    private long[] slots = new long[2 * INITIAL_KEYS];
    private int shift = Integer.numberOfLeadingZeros(slots.length - 1);

    /** By number: the hash and kind. */
    private long[] marks = new long[INITIAL_KEYS];

    private @Nullable Object[] objects = new Object[INITIAL_KEYS];
    private int size;

    public int size() {
        return size;
    }

    /** Returns the key's number, or {@link #ABSENT}. */
    public int find(@Nullable Object key, int hash) {
        int kind = kindOf(key);
        long mark = ((long) hash << 32) | kind;
        long[] slots = this.slots;
        for (int at = home(hash); ; at = (at + 1) & (slots.length - 1)) {
            long slot = slots[at];
            if ((slot & HASH_AND_KIND) == mark) {
                int number = (int) slot >>> 2;
                if (kind != OBJECT || Keys.equal(key, objects[number])) {
                    return number;
                }
            } else if (slot == 0) {
                return ABSENT;
            }
        }
    }

    /** Adds a key that is absent and that nobody will change, and returns its number. */
    public int add(@Nullable Object key, int hash) {
        if (size == marks.length) {
            grow();
        }
        int kind = kindOf(key);
        marks[size] = ((long) hash << 32) | kind;
        if (kind == OBJECT) {
            if (size >= objects.length) {
                objects = Arrays.copyOf(objects, marks.length);
            }
            objects[size] = key;
        }
        place(marks[size] | ((long) size << 2));
        return size++;
    }

    public @Nullable Object key(int number) {
        int hash = hash(number);
        return switch ((int) marks[number]) {
            case INTEGER -> Integer.valueOf(hash);
            case LONG -> Long.valueOf(Integer.toUnsignedLong(hash));
            default -> objects[number];
        };
    }

    public int hash(int number) {
        return (int) (marks[number] >>> 32);
    }

    private static int kindOf(@Nullable Object key) {
        if (key instanceof Long number) {
            return number >>> 32 == 0 ? LONG : OBJECT;
        }
        return key instanceof Integer ? INTEGER : OBJECT;
    }

    /** Takes the product's top bits, since the keys of one partition share their hashes' low ones. */
    private int home(int hash) {
        return (hash * 0x9E3779B9) >>> shift;
    }

    private void place(long slot) {
        int at = home((int) (slot >>> 32));
        while (slots[at] != 0) {
            at = (at + 1) & (slots.length - 1);
        }
        slots[at] = slot;
    }

    private void grow() {
        if (size == MAX_KEYS) {
            throw new IskraException(
                    ErrorCode.UNSUPPORTED, "One partition has over " + MAX_KEYS + " keys.", "Use more partitions.");
        }
        marks = Arrays.copyOf(marks, 2 * size);
        long[] old = slots;
        slots = new long[2 * old.length];
        shift--;
        // In slot order, so that the new table fills from front to back too.
        for (long slot : old) {
            if (slot != 0) {
                place(slot);
            }
        }
    }
}
