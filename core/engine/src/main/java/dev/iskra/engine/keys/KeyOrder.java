package dev.iskra.engine.keys;

import java.io.Serializable;
import java.util.Comparator;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A sort order. Knowing that it is the keys' natural one lets the engine sort their bytes. */
public final class KeyOrder implements Serializable {
    private static final long serialVersionUID = 1;

    /** By name, so that a Java job loads none of them. */
    private static final Set<String> SCALAS_NATURAL = Set.of(
            "scala.math.Ordering$Int$",
            "scala.math.Ordering$Long$",
            "scala.math.Ordering$String$",
            "scala.math.Ordering$DeprecatedDoubleOrdering$",
            "scala.math.Ordering$Double$TotalOrdering$");

    @SuppressWarnings("serial")
    private final @Nullable Comparator<@Nullable Object> comparator;

    private final boolean ascending;

    private KeyOrder(@Nullable Comparator<@Nullable Object> comparator, boolean ascending) {
        this.comparator = comparator;
        this.ascending = ascending;
    }

    public static KeyOrder natural(boolean ascending) {
        return new KeyOrder(null, ascending);
    }

    @SuppressWarnings("unchecked")
    public static KeyOrder of(Comparator<?> comparator, boolean ascending) {
        String name = comparator.getClass().getName();
        if (comparator.equals(Comparator.naturalOrder()) || SCALAS_NATURAL.contains(name)) {
            return natural(ascending);
        }
        if (name.equals("scala.math.Ordering$Reverse")) {
            return of(((scala.math.Ordering<?>) comparator).reverse(), !ascending);
        }
        return new KeyOrder((Comparator<@Nullable Object>) comparator, ascending);
    }

    public boolean isNatural() {
        return comparator == null;
    }

    boolean comparesLike(KeyOrder other) {
        return Objects.equals(comparator, other.comparator);
    }

    public boolean isAscending() {
        return ascending;
    }

    /** Compares as if the order were ascending. */
    @SuppressWarnings("unchecked")
    public int compareAscending(@Nullable Object left, @Nullable Object right) {
        if (comparator != null) {
            return comparator.compare(left, right);
        }
        if (left == null || right == null) {
            throw new NullPointerException("A null key has no natural order: sort with a comparator that allows it");
        }
        return ((Comparable<Object>) left).compareTo(right);
    }

    public int compare(@Nullable Object left, @Nullable Object right) {
        return ascending ? compareAscending(left, right) : compareAscending(right, left);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KeyOrder order
                && ascending == order.ascending
                && Objects.equals(comparator, order.comparator);
    }

    @Override
    public int hashCode() {
        return Objects.hash(comparator, ascending);
    }
}
