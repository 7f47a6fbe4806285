package dev.iskra.engine.codec;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Fills pages with records of one or more values each. No record spans two pages. For one thread. */
public final class PageWriter {
    private static final int PAGE_BYTES = 64 << 10;

    private final Encoder encoder;
    private final Target target;
    private final ByteSink sink = new ByteSink();

    /** Takes each sealed page. */
    public interface Target {
        void take(byte[] page) throws Exception;
    }

    public PageWriter(Encoder encoder, Target target) {
        this.encoder = encoder;
        this.target = target;
    }

    public void startRecord() throws Exception {
        if (sink.size() >= PAGE_BYTES) {
            flush();
        }
    }

    public void write(@Nullable Object value) throws IOException {
        encoder.write(sink, value);
    }

    /** Passes on the source's next values, without decoding them if it can. */
    public void copy(Decoder source, int values) throws IOException, ClassNotFoundException {
        encoder.copy(sink, source, values);
    }

    public void flush() throws Exception {
        if (sink.size() > 0) {
            target.take(encoder.seal(sink));
        }
    }

    /** Drops the records that are in no sealed page yet. */
    public void discard() {
        sink.size = 0;
    }
}
