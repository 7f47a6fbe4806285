package org.apache.spark.api.java;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value that may be absent, as outer joins give it. Unlike the JDK's, it is serializable. */
public final class Optional<T> implements Serializable {
    /** Spark's, so that each reads the other's object files. */
    private static final long serialVersionUID = 7631085229646509440L;

    private static final Optional<?> EMPTY = new Optional<>(null);

    @SuppressWarnings("serial")
    private final @Nullable T value;

    private Optional(@Nullable T value) {
        this.value = value;
    }

    @SuppressWarnings("unchecked")
    public static <T> Optional<T> empty() {
        return (Optional<T>) EMPTY;
    }

    public static <T> Optional<T> absent() {
        return empty();
    }

    public static <T> Optional<T> of(T value) {
        return new Optional<>(requireNonNull(value));
    }

    public static <T> Optional<T> ofNullable(@Nullable T value) {
        return value == null ? empty() : of(value);
    }

    public static <T> Optional<T> fromNullable(@Nullable T value) {
        return ofNullable(value);
    }

    public boolean isPresent() {
        return value != null;
    }

    public T get() {
        return requireNonNull(value, "The value is absent");
    }

    public @Nullable T orElse(@Nullable T other) {
        return value != null ? value : other;
    }

    public @Nullable T or(@Nullable T other) {
        return orElse(other);
    }

    public @Nullable T orNull() {
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Optional<?> optional && Objects.equals(value, optional.value);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(value);
    }

    @Override
    public String toString() {
        return value == null ? "Optional.empty" : "Optional[" + value + "]";
    }
}
