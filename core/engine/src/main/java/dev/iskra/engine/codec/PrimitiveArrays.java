package dev.iskra.engine.codec;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A primitive array is its kind in one byte, then its elements. */
final class PrimitiveArrays {
    private static final String KINDS = "BZSCIFJD";
    private static final int[] WIDTHS = {1, 1, 2, 2, 4, 4, 8, 8};

    private PrimitiveArrays() {}

    static boolean is(Object value) {
        Class<?> component = value.getClass().getComponentType();
        return component != null && component.isPrimitive();
    }

    static void write(ByteSink sink, Object array) {
        char kind = array.getClass().getName().charAt(1);
        long length = (long) java.lang.reflect.Array.getLength(array) * WIDTHS[KINDS.indexOf(kind)];
        int at = sink.claimSized(Tag.PRIMITIVE_ARRAY, length + 1);
        sink.bytes[at] = (byte) kind;
        ByteBuffer target = Bytes.view(sink.bytes, at + 1, (int) length);
        switch (kind) {
            case 'B' -> target.put((byte[]) array);
            case 'S' -> target.asShortBuffer().put((short[]) array);
            case 'C' -> target.asCharBuffer().put((char[]) array);
            case 'I' -> target.asIntBuffer().put((int[]) array);
            case 'F' -> target.asFloatBuffer().put((float[]) array);
            case 'J' -> target.asLongBuffer().put((long[]) array);
            case 'D' -> target.asDoubleBuffer().put((double[]) array);
            default -> {
                for (boolean flag : (boolean[]) array) {
                    target.put((byte) (flag ? 1 : 0));
                }
            }
        }
    }

    static Object read(byte[] bytes, int offset, int length) {
        char kind = (char) bytes[offset];
        int count = (length - 1) / WIDTHS[KINDS.indexOf(kind)];
        ByteBuffer source = Bytes.view(bytes, offset + 1, length - 1);
        switch (kind) {
            case 'B' -> {
                return Arrays.copyOfRange(bytes, offset + 1, offset + length);
            }
            case 'S' -> {
                short[] array = new short[count];
                source.asShortBuffer().get(array);
                return array;
            }
            case 'C' -> {
                char[] array = new char[count];
                source.asCharBuffer().get(array);
                return array;
            }
            case 'I' -> {
                int[] array = new int[count];
                source.asIntBuffer().get(array);
                return array;
            }
            case 'F' -> {
                float[] array = new float[count];
                source.asFloatBuffer().get(array);
                return array;
            }
            case 'J' -> {
                long[] array = new long[count];
                source.asLongBuffer().get(array);
                return array;
            }
            case 'D' -> {
                double[] array = new double[count];
                source.asDoubleBuffer().get(array);
                return array;
            }
            default -> {
                boolean[] array = new boolean[count];
                for (int i = 0; i < count; i++) {
                    array[i] = source.get() != 0;
                }
                return array;
            }
        }
    }

    static Object copy(Object array) {
        int length = java.lang.reflect.Array.getLength(array);
        Object copy = java.lang.reflect.Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        return copy;
    }
}
