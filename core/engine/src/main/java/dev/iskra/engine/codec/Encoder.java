package dev.iskra.engine.codec;

import java.io.IOException;
import java.io.NotSerializableException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.Tuple3;

/** Writes values into pages: common types by a tag, the rest as object graphs. For one thread. */
public final class Encoder implements AutoCloseable {
    private final Codecs codecs;
    private final ClassTable classes = new ClassTable();

    /** The classes at whose graphs Kryo has given up, so that it need not do so for every record. */
    private final Set<Class<?>> leftToJava = new HashSet<>();

    private @Nullable KryoGraphs kryo;

    Encoder(Codecs codecs) {
        this.codecs = codecs;
    }

    public void write(ByteSink sink, @Nullable Object value) throws IOException {
        if (!writeCommon(sink, value)) {
            if (value != null && Shapes.mayShareReferences(value)) {
                writeGraph(sink, value);
            } else {
                writeUncommon(sink, value);
            }
        }
    }

    /** Passes on the source's next values: as bytes, unless its page numbers the classes differently. */
    void copy(ByteSink sink, Decoder source, int values) throws IOException, ClassNotFoundException {
        if (!classes.agreesWith(source.page().classes())) {
            for (int i = 0; i < values; i++) {
                write(sink, source.read());
            }
            return;
        }
        int start = source.position();
        for (int i = 0; i < values; i++) {
            source.skip();
        }
        int length = source.position() - start;
        int at = sink.claim(length);
        System.arraycopy(source.page().bytes(), start, sink.bytes, at, length);
    }

    /** Returns the page that the sink holds, and empties the sink. */
    public byte[] seal(ByteSink sink) {
        byte[] trailer = classes.trailer();
        int at = sink.claim(trailer.length + ClassTable.LENGTH_BYTES);
        System.arraycopy(trailer, 0, sink.bytes, at, trailer.length);
        Bytes.putInt(sink.bytes, at + trailer.length, trailer.length);
        byte[] page = Arrays.copyOf(sink.bytes, sink.size);
        sink.size = 0;
        return page;
    }

    @Override
    public void close() {
        if (kryo != null) {
            codecs.giveBack(kryo);
            kryo = null;
        }
    }

    ClassTable classes() {
        return classes;
    }

    Codecs codecs() {
        return codecs;
    }

    /** {@code owner} is the Kryo whose own serializers must not be passed over, if any. */
    void writeSerialized(ByteSink sink, Object value, @Nullable KryoGraphs owner) throws IOException {
        byte[] bytes = JavaGraphs.write(value, classes, owner);
        sink.putSized(Tag.JAVA, bytes, bytes.length);
    }

    private static boolean writeCommon(ByteSink sink, @Nullable Object value) {
        if (value instanceof String text) {
            writeString(sink, text);
        } else if (value instanceof Integer boxed) {
            int number = boxed;
            if (number >= 0 && number < Tag.SHORT_LATIN1 - Tag.SMALL_INT) {
                sink.putTag(Tag.SMALL_INT + number);
            } else {
                sink.putTaggedInt(Tag.INT, number);
            }
        } else if (value instanceof Long boxed) {
            long number = boxed;
            if (number == (int) number) {
                sink.putTaggedInt(Tag.NARROW_LONG, (int) number);
            } else {
                sink.putTaggedLong(Tag.LONG, number);
            }
        } else if (value instanceof Double number) {
            sink.putTaggedLong(Tag.DOUBLE, Double.doubleToRawLongBits(number));
        } else {
            return false;
        }
        return true;
    }

    void writePart(ByteSink sink, @Nullable Object part) throws IOException {
        if (!writeCommon(sink, part)) {
            writeUncommon(sink, part);
        }
    }

    private void writeUncommon(ByteSink sink, @Nullable Object value) throws IOException {
        if (value == null) {
            sink.putTag(Tag.NULL);
        } else if (Shapes.isTuple2(value)) {
            sink.putTag(Tag.TUPLE2);
            writePart(sink, ((Tuple2<?, ?>) value)._1());
            writePart(sink, ((Tuple2<?, ?>) value)._2());
        } else if (value.getClass() == Tuple3.class) {
            sink.putTag(Tag.TUPLE3);
            writePart(sink, ((Tuple3<?, ?, ?>) value)._1());
            writePart(sink, ((Tuple3<?, ?, ?>) value)._2());
            writePart(sink, ((Tuple3<?, ?, ?>) value)._3());
        } else if (value.getClass() == ArrayList.class) {
            sink.putTaggedInt(Tag.LIST, ((ArrayList<?>) value).size());
            for (Object element : (ArrayList<?>) value) {
                writePart(sink, element);
            }
        } else if (PrimitiveArrays.is(value)) {
            PrimitiveArrays.write(sink, value);
        } else if (value instanceof Boolean flag) {
            sink.putTag(flag ? Tag.TRUE : Tag.FALSE);
        } else if (value instanceof Float number) {
            sink.putTaggedInt(Tag.FLOAT, Float.floatToRawIntBits(number));
        } else if (value instanceof Short number) {
            sink.putTaggedInt(Tag.SHORT, number);
        } else if (value instanceof Byte number) {
            sink.putTaggedInt(Tag.BYTE, number);
        } else if (value instanceof Character character) {
            sink.putTaggedInt(Tag.CHAR, character);
        } else if (!Shapes.isScalas(value) || !ScalaTags.write(sink, value, this)) {
            writeGraph(sink, value);
        }
    }

    /** All of a graph goes one way or the other, or references between its parts would break. */
    private void writeGraph(ByteSink sink, Object value) throws IOException {
        if (kryo == null) {
            kryo = codecs.borrow();
        }
        if (leftToJava.isEmpty() || !leftToJava.contains(value.getClass())) {
            if (kryo.tryWrite(sink, value, classes, false)) {
                return;
            }
            leftToJava.add(value.getClass());
        }
        try {
            writeSerialized(sink, value, codecs.takesAnyClass() ? kryo : null);
        } catch (NotSerializableException e) {
            if (!codecs.takesAnyClass()) {
                throw e;
            }
            kryo.tryWrite(sink, value, classes, true);
        }
    }

    @SuppressWarnings("deprecation") // The one way to copy a Latin-1 string's bytes without an array in between.
    private static void writeString(ByteSink sink, String text) {
        int length = text.length();
        if (!isLatin1(text)) {
            writeUtf16(sink, text);
        } else if (length < 256 - Tag.SHORT_LATIN1) {
            int at = sink.claim(length + 1);
            sink.bytes[at] = (byte) (Tag.SHORT_LATIN1 + length);
            text.getBytes(0, length, sink.bytes, at + 1);
        } else {
            int at = sink.claimSized(Tag.LATIN1, length);
            text.getBytes(0, length, sink.bytes, at);
        }
    }

    /** For a compact string the JIT knows that no character is wide, and drops the loop. */
    private static boolean isLatin1(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0xFF) {
                return false;
            }
        }
        return true;
    }

    /** Unit by unit, since a charset would replace unpaired surrogates. */
    private static void writeUtf16(ByteSink sink, String text) {
        int at = sink.claimSized(Tag.UTF16, 2L * text.length());
        byte[] bytes = sink.bytes;
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            bytes[at + 2 * i] = (byte) unit;
            bytes[at + 2 * i + 1] = (byte) (unit >>> 8);
        }
    }
}
