package dev.iskra.engine.lineage;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.interop.ScalaContainers;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The engine's own functions on pairs. Each constant has its own class, and so its own call sites. */
enum Projections implements Function<@Nullable Object, @Nullable Object> {
    KEY {
        @Override
        public @Nullable Object call(@Nullable Object pair) {
            return ((Tuple2<?, ?>) requireNonNull(pair))._1();
        }
    },
    VALUE {
        @Override
        public @Nullable Object call(@Nullable Object pair) {
            return ((Tuple2<?, ?>) requireNonNull(pair))._2();
        }
    },
    NOTHING {
        @Override
        public @Nullable Object call(@Nullable Object value) {
            return null;
        }
    },
    AS_SCALA_GROUPS {
        @Override
        public Object call(@Nullable Object groups) {
            return ScalaContainers.groups(requireNonNull(groups));
        }
    },
    AS_KEY {
        @Override
        public Object call(@Nullable Object record) {
            return new Tuple2<@Nullable Object, @Nullable Object>(record, null);
        }
    };

    static final Function2<?, ?, ?> FIRST = First.INSTANCE;

    private enum First implements Function2<@Nullable Object, @Nullable Object, @Nullable Object> {
        INSTANCE;

        @Override
        public @Nullable Object call(@Nullable Object first, @Nullable Object second) {
            return first;
        }
    }
}
