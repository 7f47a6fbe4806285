package dev.iskra.engine.codec;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.Tuple3;

/** Reads what an {@link Encoder} wrote, from any value's offset. For one thread. */
public final class Decoder implements AutoCloseable {

    private final Codecs codecs;
    private Page page = Page.EMPTY;
    private byte[] bytes = Page.EMPTY.bytes();
    private int position;
    private Page lastParsed = Page.EMPTY;
    private @Nullable KryoGraphs kryo;
    private int graphsRead;

    Decoder(Codecs codecs) {
        this.codecs = codecs;
    }

    /** Finds the page's end and loads its classes. */
    public Page parse(byte[] sealed) throws ClassNotFoundException {
        int trailerEnd = sealed.length - ClassTable.LENGTH_BYTES;
        int end = trailerEnd - Bytes.getInt(sealed, trailerEnd);
        if (end == trailerEnd) {
            return new Page(sealed, end, ClassTable.NONE);
        }
        byte[] last = lastParsed.bytes();
        boolean sameClasses = Arrays.equals(sealed, end, sealed.length, last, lastParsed.end(), last.length);
        Class<?>[] classes =
                sameClasses ? lastParsed.classes() : ClassTable.resolve(sealed, end, trailerEnd, codecs.loader());
        lastParsed = new Page(sealed, end, classes);
        return lastParsed;
    }

    public void seek(Page target, int offset) {
        page = target;
        bytes = target.bytes();
        position = offset;
    }

    Page page() {
        return page;
    }

    public int position() {
        return position;
    }

    public boolean hasMore() {
        return position < page.end();
    }

    /** Grows with each value that is more than strings, numbers, tuples, lists and arrays of primitives. */
    public int graphsRead() {
        return graphsRead;
    }

    public @Nullable Object read() throws IOException, ClassNotFoundException {
        int tag = bytes[position++] & 0xFF;
        if (tag >= Tag.SHORT_LATIN1) {
            int length = tag - Tag.SHORT_LATIN1;
            return Bytes.latin1(bytes, advance(length), length);
        }
        if (tag >= Tag.SMALL_INT) {
            return tag - Tag.SMALL_INT;
        }
        return switch (tag) {
            case Tag.INT -> Integer.valueOf(readInt());
            case Tag.NARROW_LONG -> Long.valueOf(readInt());
            case Tag.LONG -> Long.valueOf(readLong());
            case Tag.DOUBLE -> Double.valueOf(Double.longBitsToDouble(readLong()));
            default -> readUncommon(tag);
        };
    }

    public void skip() {
        int tag = bytes[position++] & 0xFF;
        if (tag >= Tag.SHORT_LATIN1) {
            position += tag - Tag.SHORT_LATIN1;
        } else if (tag >= Tag.SMALL_INT || tag < Tag.INT) {
            return;
        } else if (tag < Tag.LONG) {
            position += 4;
        } else if (tag < Tag.LATIN1) {
            position += 8;
        } else if (tag < Tag.TUPLE2) {
            advance(readInt());
        } else {
            for (int parts = tag == Tag.LIST || tag == Tag.SCALA_LIST ? readInt() : Tag.partsOf(tag);
                    parts > 0;
                    parts--) {
                skip();
            }
        }
    }

    @Override
    public void close() {
        if (kryo != null) {
            codecs.giveBack(kryo);
            kryo = null;
        }
    }

    private @Nullable Object readUncommon(int tag) throws IOException, ClassNotFoundException {
        return switch (tag) {
            case Tag.NULL -> null;
            case Tag.FALSE -> false;
            case Tag.TRUE -> true;
            case Tag.FLOAT -> Float.valueOf(Float.intBitsToFloat(readInt()));
            case Tag.SHORT -> Short.valueOf((short) readInt());
            case Tag.BYTE -> Byte.valueOf((byte) readInt());
            case Tag.CHAR -> Character.valueOf((char) readInt());
            case Tag.TUPLE2 -> new Tuple2<>(read(), read());
            case Tag.TUPLE3 -> new Tuple3<>(read(), read(), read());
            case Tag.LIST -> readList();
            case Tag.SCALA_LIST, Tag.SOME, Tag.NONE, Tag.GROUP -> ScalaTags.read(tag, this);
            default -> readSized(tag);
        };
    }

    private Object readList() throws IOException, ClassNotFoundException {
        int size = readInt();
        List<@Nullable Object> list = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            list.add(read());
        }
        return list;
    }

    private @Nullable Object readSized(int tag) throws IOException, ClassNotFoundException {
        int length = readInt();
        int start = advance(length);
        switch (tag) {
            case Tag.LATIN1 -> {
                return Bytes.latin1(bytes, start, length);
            }
            case Tag.UTF16 -> {
                char[] units = new char[length / 2];
                for (int i = 0; i < units.length; i++) {
                    units[i] = (char) ((bytes[start + 2 * i] & 0xFF) | (bytes[start + 2 * i + 1] << 8));
                }
                return new String(units);
            }
            case Tag.PRIMITIVE_ARRAY -> {
                return PrimitiveArrays.read(bytes, start, length);
            }
            case Tag.KRYO -> {
                graphsRead++;
                if (kryo == null) {
                    kryo = codecs.borrow();
                }
                return kryo.read(page, start, length);
            }
            case Tag.JAVA -> {
                graphsRead++;
                return JavaGraphs.read(page, start, length, codecs);
            }
            default -> throw new IOException("A page holds the unknown tag " + tag);
        }
    }

    int readInt() {
        return Bytes.getInt(bytes, advance(4));
    }

    private long readLong() {
        return Bytes.getLong(bytes, advance(8));
    }

    private int advance(int count) {
        int start = position;
        position = start + count;
        return start;
    }
}
