package dev.iskra.engine.keys;

/** A stable sort of unsigned longs that moves a second array along. It splits at the top bits that differ. */
public final class RadixSort {
    private static final int INSERTION_LIMIT = 24;
    private static final int MAX_BITS = 11;

    private final long[] keys;
    private final long[] values;
    private final long[] spareKeys;
    private final long[] spareValues;

    public RadixSort(long[] keys, long[] values, int size) {
        this.keys = keys;
        this.values = values;
        spareKeys = new long[size];
        spareValues = new long[size];
    }

    public void sort(int from, int to) {
        if (to - from <= INSERTION_LIMIT) {
            insertionSort(from, to);
            return;
        }
        long differing = 0;
        for (int i = from; i < to; i++) {
            differing |= keys[i] ^ keys[from];
        }
        if (differing == 0) {
            return;
        }
        int bits = Math.min(MAX_BITS, 31 - Integer.numberOfLeadingZeros(to - from));
        int shift = Math.max(0, 64 - Long.numberOfLeadingZeros(differing) - bits);
        int[] ends = scatter(from, to, shift, (1 << bits) - 1);
        int start = from;
        for (int bucket = 0; shift > 0 && bucket < ends.length; bucket++) {
            if (ends[bucket] - start > 1) {
                sort(start, ends[bucket]);
            }
            start = ends[bucket];
        }
    }

    /** Orders the range by one digit, and returns where each digit's bucket ends. */
    private int[] scatter(int from, int to, int shift, int mask) {
        int[] next = new int[mask + 1];
        for (int i = from; i < to; i++) {
            next[(int) (keys[i] >>> shift) & mask]++;
        }
        int start = from;
        for (int bucket = 0; bucket <= mask; bucket++) {
            int count = next[bucket];
            next[bucket] = start;
            start += count;
        }
        for (int i = from; i < to; i++) {
            int at = next[(int) (keys[i] >>> shift) & mask]++;
            spareKeys[at] = keys[i];
            spareValues[at] = values[i];
        }
        System.arraycopy(spareKeys, from, keys, from, to - from);
        System.arraycopy(spareValues, from, values, from, to - from);
        return next;
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long key = keys[i];
            long value = values[i];
            int at = i;
            for (; at > from && keys[at - 1] + Long.MIN_VALUE > key + Long.MIN_VALUE; at--) {
                keys[at] = keys[at - 1];
                values[at] = values[at - 1];
            }
            keys[at] = key;
            values[at] = value;
        }
    }
}
