package dev.iskra.engine.spill;

import dev.iskra.engine.codec.Decoder;
import org.jspecify.annotations.Nullable;

/** Encoded records in their order. */
public interface SortedRecords {
    /** A decoder at the next record's first value, valid until the next call. Null after the last record. */
    @Nullable
    Decoder next() throws Exception;
}
