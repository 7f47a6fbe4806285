package dev.iskra.engine.hadoop;

import static java.util.Objects.requireNonNull;

import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.spark.api.java.function.Function;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Makes a record the pair that Hadoop's text format writes as a line. */
public final class AsTextLine implements Function<@Nullable Object, Object> {
    private static final long serialVersionUID = 1;

    @Override
    public Object call(@Nullable Object record) {
        return new Tuple2<>(
                NullWritable.get(),
                new Text(requireNonNull(record, "A text file cannot hold a null record")
                        .toString()));
    }
}
