package dev.iskra.engine.keys;

import static dev.iskra.engine.keys.PackedKeys.HIGH;
import static dev.iskra.engine.keys.PackedKeys.KIND_BITS;
import static dev.iskra.engine.keys.PackedKeys.LOW;
import static dev.iskra.engine.keys.PackedKeys.OBJECT;
import static dev.iskra.engine.keys.PackedKeys.SMALL_LONG;

import dev.iskra.engine.memory.SampledSize;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The hash table under every aggregate, group and join. It numbers keys from zero in the order in which they first
 * arrive, and keeps one long of the caller's with each. A slot has a key's mark and number; the entry of that number has
 * the {@linkplain PackedKeys packed key} and the caller's long.
 *
 * <p>A lookup costs what its cache misses do. So callers {@link #stage} a batch of keys, {@link #prefetch} makes their
 * misses overlap, and then each is found by its index in the batch.
 */
public final class KeyTable {
    public static final int ABSENT = -1;
    public static final int BATCH = 64;

    public static final long NO_MARK = 0;

    private static final long MARK = 0xFFFFFFFF_00000000L | ((1 << KIND_BITS) - 1);
    private static final int PAYLOAD = 3;
    private static final int ENTRY_LONGS = 4;
    private static final int MAX_KEYS = 1 << 27;

    /** An entry and its slots, in arrays that have just doubled. */
    private static final int BYTES_PER_KEY = 96;

    private static final int INITIAL_KEYS = 16;

    /** A smaller table stays in the processor's caches. */
    private static final int MIN_KEYS_TO_PREFETCH = 4096;

    private final Collisions collisions;
    private long[] slots = new long[2 * INITIAL_KEYS];
    private int shift = Integer.numberOfLeadingZeros(slots.length - 1);
    private long[] entries = new long[ENTRY_LONGS * INITIAL_KEYS];
    private @Nullable Object[] objects = new Object[INITIAL_KEYS];
    private int size;
    private int marks;
    private int objectsEnd;

    private final long[] batch = new long[ENTRY_LONGS * BATCH];
    private @Nullable Object stagedObject;

    /** Keeps the JIT from dropping the loads that prefetch. */
    @SuppressWarnings("UnusedVariable")
    private long prefetched;

    /** The source of the key that was staged last. */
    public interface KeyOwner {
        /** The key as the caller's own, to keep. */
        @Nullable
        Object ownKey() throws Exception;
    }

    public KeyTable(Collisions collisions) {
        this.collisions = collisions;
    }

    /** What equal keys share, and different ones seldom do. */
    public static long markOf(@Nullable Object key) {
        long[] packed = new long[ENTRY_LONGS];
        PackedKeys.pack(key, packed, 0);
        return packed[0];
    }

    public int size() {
        return size;
    }

    /** How many different {@linkplain #markOf marks} the keys have. Unlike the keys, those can be counted while spilling. */
    public int marks() {
        return marks;
    }

    /** Whether the caller must spill, since another batch might not fit in the arrays. */
    public boolean isFull() {
        return size > MAX_KEYS - BATCH;
    }

    /** What it takes of the heap. {@code keyObjects} follows those keys that need their objects. */
    public long bytes(SampledSize keyObjects) {
        return (long) BYTES_PER_KEY * size + keyObjects.of(objects, objectsEnd, objectsEnd);
    }

    public @Nullable Object stagedKey(int index) {
        return (int) batch[ENTRY_LONGS * index] == OBJECT
                ? stagedObject
                : PackedKeys.unpack(batch, ENTRY_LONGS * index);
    }

    /**
     * Puts a key at an index of the batch, and returns whether another may follow. None may follow one that needs its
     * object, since its source may reuse that for the next.
     */
    public boolean stage(int index, @Nullable Object key) {
        if (PackedKeys.pack(key, batch, ENTRY_LONGS * index)) {
            return index + 1 < BATCH;
        }
        stagedObject = key;
        return false;
    }

    public void prefetch(int count) {
        if (size < MIN_KEYS_TO_PREFETCH || count == 1) {
            return;
        }
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += slots[home(batch[ENTRY_LONGS * i])];
        }
        for (int i = 0; i < count; i++) {
            int entry = ENTRY_LONGS * ((int) slots[home(batch[ENTRY_LONGS * i])] >>> KIND_BITS);
            sum += entries[entry] + entries[entry + PAYLOAD];
        }
        prefetched = sum;
    }

    /** Returns a staged key's number, or {@link #ABSENT}. */
    public int find(int index) {
        int staged = ENTRY_LONGS * index;
        long mark = batch[staged];
        long[] slots = this.slots;
        for (int at = home(mark); ; at = (at + 1) & (slots.length - 1)) {
            long slot = slots[at];
            if ((slot & MARK) == mark) {
                int number = (int) slot >>> KIND_BITS;
                if ((int) mark <= SMALL_LONG || holds(number, staged)) {
                    return number;
                }
            } else if (slot == 0) {
                return ABSENT;
            }
        }
    }

    /** Adds a staged key that is absent, and returns its number. */
    public int add(int index, KeyOwner owner) throws Exception {
        if (ENTRY_LONGS * size == entries.length) {
            grow();
        }
        int staged = ENTRY_LONGS * index;
        int entry = ENTRY_LONGS * size;
        long mark = batch[staged];
        entries[entry] = mark;
        entries[entry + LOW] = batch[staged + LOW];
        entries[entry + HIGH] = batch[staged + HIGH];
        if ((int) mark == OBJECT) {
            if (size >= objects.length) {
                objects = Arrays.copyOf(objects, entries.length / ENTRY_LONGS);
            }
            objects[size] = owner.ownKey();
            objectsEnd = size + 1;
        }
        if (place(mark | ((long) size << KIND_BITS))) {
            marks++;
        }
        return size++;
    }

    public @Nullable Object key(int number) {
        int entry = ENTRY_LONGS * number;
        return (int) entries[entry] == OBJECT ? objects[number] : PackedKeys.unpack(entries, entry);
    }

    public long payload(int number) {
        return entries[ENTRY_LONGS * number + PAYLOAD];
    }

    public void setPayload(int number, long payload) {
        entries[ENTRY_LONGS * number + PAYLOAD] = payload;
    }

    private boolean holds(int number, int staged) {
        if ((int) batch[staged] == OBJECT) {
            return collisions.areEqual(stagedObject, objects[number]);
        }
        int entry = ENTRY_LONGS * number;
        return entries[entry + LOW] == batch[staged + LOW] && entries[entry + HIGH] == batch[staged + HIGH];
    }

    /** Takes the product's top bits, since the keys of one partition share their hashes' low ones. */
    private int home(long slot) {
        return ((int) (slot >>> 32) * 0x9E3779B9) >>> shift;
    }

    /** Returns whether its mark is new. */
    private boolean place(long slot) {
        boolean isNew = true;
        int at = home(slot);
        while (slots[at] != 0) {
            isNew &= ((slots[at] ^ slot) & MARK) != 0;
            at = (at + 1) & (slots.length - 1);
        }
        slots[at] = slot;
        return isNew;
    }

    private void grow() {

        entries = Arrays.copyOf(entries, 2 * entries.length);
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
