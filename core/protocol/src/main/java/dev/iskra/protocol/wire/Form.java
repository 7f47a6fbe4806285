package dev.iskra.protocol.wire;

/** How values of one type are written. */
interface Form {
    void write(WireOutput output, Object value);

    Object read(WireInput input);
}
