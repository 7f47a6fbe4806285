package dev.iskra.engine.blocks;

import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pages in order. They may be shared with other readers, so nobody changes them. */
public interface PageSource extends Closeable {
    /** Null after the last. */
    byte @Nullable [] next() throws IOException;

    @Override
    default void close() throws IOException {}

    static PageSource of(List<byte[]> pages) {
        Iterator<byte[]> iterator = pages.iterator();
        return new PageSource() {
            @Override
            public byte @Nullable [] next() {
                return iterator.hasNext() ? iterator.next() : null;
            }
        };
    }
}
