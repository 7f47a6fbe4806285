package dev.iskra.engine.lineage;

import static java.util.Objects.requireNonNull;

import org.apache.spark.api.java.Optional;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.Some;

/** How an outer join says whether a key has a match. */
public enum Optionals {
    JAVA {
        @Override
        Object absent() {
            return Optional.empty();
        }

        @Override
        Object present(@Nullable Object value) {
            // An empty Optional would say that the key has no match.
            return Optional.of(
                    requireNonNull(
                            value,
                            "An outer join cannot put a null value into an Optional. Filter out or replace the null values first."));
        }
    },
    SCALA {
        @Override
        Object absent() {
            return Option.empty();
        }

        @Override
        Object present(@Nullable Object value) {
            return new Some<@Nullable Object>(value);
        }
    };

    abstract Object absent();

    abstract Object present(@Nullable Object value);
}
