package dev.iskra.engine.codec;

import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A record that travels in a closure, such as a zero value or a range's bound. Closures use Java serialization, but
 * under the Kryo setting a record need not be serializable; such a one goes encoded.
 */
public final class Carried<T extends @Nullable Object> implements Serializable {
    private final byte @Nullable [] page;
    private transient T value;

    public Carried(T value, Codecs codecs) throws IOException {
        this.value = value;
        page = value != null && codecs.takesAnyClass() && !serializes(value, codecs) ? encode(value, codecs) : null;
    }

    public T get() {
        return value;
    }

    private static boolean serializes(Object value, Codecs codecs) throws IOException {
        try {
            codecs.serialize(value);
            return true;
        } catch (NotSerializableException e) {
            return false;
        }
    }

    private static byte[] encode(Object value, Codecs codecs) throws IOException {
        try (Encoder encoder = codecs.encoder()) {
            ByteSink sink = new ByteSink();
            encoder.write(sink, value);
            return encoder.seal(sink);
        }
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeObject(page == null ? value : null);
    }

    @SuppressWarnings({"unchecked", "NullAway"})
    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        value = (T) in.readObject();
        if (page != null) {
            try (Decoder decoder = JavaGraphs.codecsOf(in).decoder()) {
                decoder.seek(decoder.parse(page), 0);
                value = (T) decoder.read();
            }
        }
    }
}
