package dev.iskra.engine.operator;

import org.apache.spark.api.java.function.Function;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** A template of {@link CallSites}. */
final class MapValuesCursor implements Cursor {
    private final Cursor input;
    private final Function<@Nullable Object, ?> function;

    MapValuesCursor(Cursor input, Function<@Nullable Object, ?> function) {
        this.input = input;
        this.function = function;
    }

    @Override
    public Object next() throws Exception {
        Object record = input.next();
        if (record == END) {
            return END;
        }
        Tuple2<?, ?> pair = Pairs.of(record);
        return new Tuple2<@Nullable Object, @Nullable Object>(pair._1(), function.call(pair._2()));
    }
}
