package dev.iskra.engine.source;

import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Task;
import java.io.IOException;
import java.io.InterruptedIOException;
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

    /** Stops when the task is killed, and closes the source when the task ends. */
    public static Cursor over(PageSource source, Task task) {
        task.closeAtEnd(source);
        PageSource killable = () -> {
            try {
                task.checkAlive();
            } catch (InterruptedException e) {
                throw new InterruptedIOException(e.getMessage());
            }
            return source.next();
        };
        return new PageCursor(killable, task.newDecoder());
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
