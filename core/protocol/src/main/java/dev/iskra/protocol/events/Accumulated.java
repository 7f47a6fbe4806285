package dev.iskra.protocol.events;

import org.jspecify.annotations.Nullable;

/**
 * What one task added to a named accumulator, as text.
 *
 * @param total the accumulator's value with it. Null for {@link Kind#OTHER}, which only the driver can merge
 */
public record Accumulated(
        long id,
        String name,
        Kind kind,
        String update,
        @Nullable String total) {
    /** Of one task, and of one stage. */
    public static final int MAX_LISTED = 100;

    public static final int MAX_CHARS = 200;

    public enum Kind {
        LONG,
        DOUBLE,
        OTHER
    }

    /** {@code earlier} is the total before this update, or null at the first. */
    public Accumulated after(@Nullable String earlier) {
        String before = earlier == null ? "0" : earlier;
        if (kind == Kind.LONG) {
            return withTotal(Long.toString(Long.parseLong(before) + Long.parseLong(update)));
        }
        return kind == Kind.DOUBLE
                ? withTotal(Double.toString(Double.parseDouble(before) + Double.parseDouble(update)))
                : this;
    }

    private Accumulated withTotal(String sum) {
        return new Accumulated(id, name, kind, update, sum);
    }
}
