package dev.iskra.engine.source;

import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.operator.Cursor;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The records in pages. */
public final class PageCursor implements Cursor {
    private final PageSource source;
    private final Decoder decoder;

    /** The decoder must be new, or at the end of a page. */
    public PageCursor(PageSource source, Decoder decoder) {
        this.source = source;
        this.decoder = decoder;
    }

    @Override
    public @Nullable Object next() throws IOException, ClassNotFoundException {
        if (!decoder.hasMore()) {
            byte[] sealed = source.next();
            if (sealed == null) {
                return END;
            }
            decoder.seek(decoder.parse(sealed), 0);
        }
        return decoder.read();
    }
}
