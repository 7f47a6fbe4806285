package dev.iskra.engine.codec;

/**
 * Whole encoded values in {@code bytes[0, end)}. Each can be decoded from its offset alone, so operators keep offsets
 * instead of objects. A trailer names the classes to which the values refer by number.
 */
public record Page(byte[] bytes, int end, Class<?>[] classes) {
    public static final Page EMPTY = new Page(new byte[0], 0, ClassTable.NONE);
}
