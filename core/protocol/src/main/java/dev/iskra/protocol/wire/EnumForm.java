package dev.iskra.protocol.wire;

/** A constant's name, so that constants may be added and reordered. */
record EnumForm(Class<?> type) implements Form {
    @Override
    public void write(WireOutput output, Object value) {
        PlainForm.STRING.write(output, ((Enum<?>) value).name());
    }

    @Override
    public Object read(WireInput input) {
        Object name = PlainForm.STRING.read(input);
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        throw new IllegalArgumentException("unknown " + type.getSimpleName() + " " + name);
    }
}
