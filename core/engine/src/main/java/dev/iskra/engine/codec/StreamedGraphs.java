package dev.iskra.engine.codec;

import com.esotericsoftware.kryo.io.Output;
import java.io.IOException;
import java.io.InputStream;
import java.io.NotSerializableException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** One value of any size as a stream, where a page would have to hold it whole and below 2 GB. */
public final class StreamedGraphs {
    private static final int BUFFER_BYTES = 256 << 10;

    private StreamedGraphs() {}

    /** Gives each way of writing that is tried an empty stream. The last one has the value. */
    public interface Targets {
        OutputStream next();
    }

    /** Chooses between Kryo and Java serialization as {@link Encoder} does. Returns the page that {@link #read} needs. */
    public static byte[] write(Object value, Targets targets, Codecs codecs) throws IOException {
        KryoGraphs kryo = codecs.borrow();
        try (Encoder encoder = codecs.encoder()) {
            ClassTable classes = encoder.classes();
            boolean byKryo = kryo.tryWrite(new Output(targets.next(), BUFFER_BYTES), value, classes, false);
            if (!byKryo) {
                try {
                    JavaGraphs.write(targets.next(), value, classes, codecs.takesAnyClass() ? kryo : null);
                } catch (NotSerializableException e) {
                    if (!codecs.takesAnyClass()) {
                        throw e;
                    }
                    byKryo = kryo.tryWrite(new Output(targets.next(), BUFFER_BYTES), value, classes, true);
                }
            }
            ByteSink header = new ByteSink();
            encoder.write(header, byKryo);
            return encoder.seal(header);
        } finally {
            codecs.giveBack(kryo);
        }
    }

    public static @Nullable Object read(byte[] header, InputStream source, Codecs codecs)
            throws IOException, ClassNotFoundException {
        Decoder decoder = codecs.decoder();
        Page page = decoder.parse(header);
        decoder.seek(page, 0);
        if (!Boolean.TRUE.equals(decoder.read())) {
            return JavaGraphs.read(source, page, codecs);
        }
        KryoGraphs kryo = codecs.borrow();
        try {
            return kryo.read(source, page.classes());
        } finally {
            codecs.giveBack(kryo);
        }
    }
}
