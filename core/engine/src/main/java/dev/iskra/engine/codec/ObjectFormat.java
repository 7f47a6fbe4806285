package dev.iskra.engine.codec;

import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** A way to put objects into a stream that the job owns. */
public interface ObjectFormat {
    Writer writer(OutputStream target) throws IOException;

    Reader reader(InputStream source, ClassLoader loader) throws IOException;

    interface Writer extends Flushable {
        void write(@Nullable Object value) throws IOException;
    }

    interface Reader {
        /** Throws {@link java.io.EOFException} after the last object. */
        @Nullable
        Object read() throws IOException, ClassNotFoundException;
    }
}
