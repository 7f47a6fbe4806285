package dev.iskra.protocol.wire;

import java.util.HashMap;
import java.util.Map;

/** A tag, then the record. The tag comes from the record's name, so records may be added and reordered. */
final class SealedForm implements Form {
    private final Map<Long, Class<?>> byTag = new HashMap<>();

    SealedForm(Class<?> type) {
        for (Class<?> permitted : type.getPermittedSubclasses()) {
            Class<?> rival = byTag.put(tagOf(permitted), permitted);
            if (rival != null) {
                throw new IllegalStateException(permitted + " and " + rival + " have the same tag: rename one");
            }
        }
    }

    @Override
    public void write(WireOutput output, Object value) {
        output.writeNumber(tagOf(value.getClass()));
        Forms.of(value.getClass()).write(output, value);
    }

    @Override
    public Object read(WireInput input) {
        long tag = input.readNumber();
        Class<?> type = byTag.get(tag);
        if (type == null) {
            throw new IllegalArgumentException("unknown tag " + tag);
        }
        return Forms.of(type).read(input);
    }

    private static long tagOf(Class<?> type) {
        return type.getSimpleName().hashCode() % 8191;
    }
}
