package org.apache.spark.rdd;

import dev.iskra.driver.FileSources;
import dev.iskra.engine.lineage.Node;
import java.util.function.Supplier;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;
import scala.Function2;
import scala.Tuple2;
import scala.collection.Iterator;
import scala.reflect.ClassTag;

/** The pairs of an input format of {@code org.apache.hadoop.mapreduce}. */
public class NewHadoopRDD<K extends @Nullable Object, V extends @Nullable Object> extends RDD<Tuple2<K, V>> {
    private static final long serialVersionUID = 1;

    private final transient Supplier<Node> splits;

    /** Iskra's own. */
    public NewHadoopRDD(SparkContext context, FileSources.WithSplits nodes) {
        super(context, nodes.pairs(), Tuple2.class);
        splits = nodes.splits();
    }

    /** Iskra's own: the same partitions, each with its input split as the only record. */
    public RDD<Object> iskraSplits() {
        return new RDD<>(context(), splits.get());
    }

    /** There is no partitioning to preserve. */
    public <U extends @Nullable Object> RDD<U> mapPartitionsWithInputSplit(
            Function2<InputSplit, Iterator<Tuple2<K, V>>, Iterator<U>> function,
            boolean preservesPartitioning,
            ClassTag<U> type) {
        return zipped(
                false, type, sides -> function.apply((InputSplit) sides.get(1).next(), sides.get(0)), iskraSplits());
    }

    public boolean mapPartitionsWithInputSplit$default$2() {
        return false;
    }
}
