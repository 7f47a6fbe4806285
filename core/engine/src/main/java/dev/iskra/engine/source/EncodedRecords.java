package dev.iskra.engine.source;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.ByteSink;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.spill.KeptGroups;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A cursor's records as pages, each encoded when it is asked for. */
public final class EncodedRecords implements PageSource {
    private static final int PAGE_BYTES = 128 << 10;

    private final Cursor records;
    private final Encoder encoder;
    private final ByteSink sink = new ByteSink();
    private final @Nullable KeptGroups kept;
    private boolean ended;
    private long count;

    public EncodedRecords(Cursor records, Encoder encoder) {
        this(records, encoder, null);
    }

    /** Large groups go to {@code kept}, if there is one, and not into the pages. */
    public EncodedRecords(Cursor records, Encoder encoder, @Nullable KeptGroups kept) {
        this.kept = kept;
        this.records = records;
        this.encoder = encoder;
    }

    @Override
    public byte @Nullable [] next() throws IOException {
        while (!ended && sink.size() < PAGE_BYTES) {
            Object record = nextRecord();
            ended = record == Cursor.END;
            count += ended ? 0 : 1;
            if (!ended && kept != null) {
                kept.write(encoder, sink, record);
            } else if (!ended) {
                encoder.write(sink, record);
            }
        }
        return sink.size() == 0 ? null : encoder.seal(sink);
    }

    /** The records so far. */
    public long count() {
        return count;
    }

    private @Nullable Object nextRecord() {
        try {
            return records.next();
        } catch (Exception e) {
            throw Unchecked.rethrow(e);
        }
    }
}
