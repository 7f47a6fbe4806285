package org.apache.spark.rdd;

import java.io.Serializable;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.jspecify.annotations.Nullable;
import scala.Product2;
import scala.Tuple2;
import scala.math.Ordering;
import scala.reflect.ClassTag;

/** What pairs with ordered keys can do. */
@SuppressWarnings("serial")
public class OrderedRDDFunctions<K extends @Nullable Object, V extends @Nullable Object, P extends Product2<K, V>>
        implements Serializable {
    private static final long serialVersionUID = 1;
    private final JavaPairRDD<K, V> pairs;
    private final Ordering<K> ordering;

    @SuppressWarnings("unchecked") // The implicit conversion takes only tuples.
    public OrderedRDDFunctions(
            RDD<P> rdd, Ordering<K> ordering, ClassTag<K> keyTag, ClassTag<V> valueTag, ClassTag<P> pairTag) {
        pairs = new JavaPairRDD<>((RDD<Tuple2<K, V>>) (RDD<?>) rdd, keyTag, valueTag);
        this.ordering = ordering;
    }

    public RDD<Tuple2<K, V>> sortByKey(boolean ascending, int numPartitions) {
        return pairs.sortByKey(ordering, ascending, numPartitions).rdd();
    }

    public boolean sortByKey$default$1() {
        return true;
    }

    public int sortByKey$default$2() {
        return pairs.getNumPartitions();
    }

    public RDD<Tuple2<K, V>> repartitionAndSortWithinPartitions(Partitioner partitioner) {
        return pairs.repartitionAndSortWithinPartitions(partitioner, ordering).rdd();
    }

    public RDD<Tuple2<K, V>> filterByRange(K lower, K upper) {
        return pairs.filterByRange(ordering, lower, upper).rdd();
    }
}
