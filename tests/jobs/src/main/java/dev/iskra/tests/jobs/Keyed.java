package dev.iskra.tests.jobs;

import java.util.List;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDDLike;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Pair RDDs to start from, and what a keyed operator made of them. */
final class Keyed {
    private Keyed() {}

    /** The numbers below {@code count}, under the keys k0, k1 and so on in turn. */
    static JavaPairRDD<String, Integer> pairs(JavaSparkContext context, int count, int keys, int partitions) {
        return context.parallelize(Observe.range(count), partitions).mapToPair(n -> new Tuple2<>("k" + n % keys, n));
    }

    static JavaPairRDD<String, Integer> withNulls(JavaSparkContext context) {
        return context.parallelizePairs(
                List.of(
                        new Tuple2<>(null, 1),
                        new Tuple2<>("k0", null),
                        new Tuple2<>(null, null),
                        new Tuple2<>("k1", 2)),
                2);
    }

    /** The kind of partitioner and the number of partitions. */
    static String layout(JavaRDDLike<?, ?> rdd) {
        return (rdd.partitioner().isPresent()
                        ? rdd.partitioner().get().getClass().getSimpleName()
                        : "none") + "/" + rdd.getNumPartitions();
    }

    static String placed(JavaRDDLike<?, ?> rdd) {
        return layout(rdd) + Observe.partitionSets(rdd);
    }

    /** Has no {@code equals}, so two of them are different partitioners. */
    static final class ByParity extends Partitioner {
        private static final long serialVersionUID = 1;

        @Override
        public int numPartitions() {
            return 2;
        }

        @Override
        public int getPartition(Object key) {
            return String.valueOf(key).chars().sum() % 2;
        }
    }
}
