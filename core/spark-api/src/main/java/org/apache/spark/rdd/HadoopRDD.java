package org.apache.spark.rdd;

import dev.iskra.driver.FileSources;
import dev.iskra.engine.lineage.Node;
import java.util.function.Supplier;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The pairs of an input format of {@code org.apache.hadoop.mapred}. */
public class HadoopRDD<K extends @Nullable Object, V extends @Nullable Object> extends RDD<Tuple2<K, V>> {
    private static final long serialVersionUID = 1;

    private final transient Supplier<Node> splits;

    /** Iskra's own. */
    public HadoopRDD(SparkContext context, FileSources.WithSplits nodes) {
        super(context, nodes.pairs());
        splits = nodes.splits();
    }

    /** Iskra's own: the same partitions, each with its input split as the only record. */
    public RDD<Object> iskraSplits() {
        return new RDD<>(context(), splits.get());
    }
}
