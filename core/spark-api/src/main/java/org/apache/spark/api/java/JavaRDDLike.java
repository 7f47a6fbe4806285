package org.apache.spark.api.java;

import dev.iskra.driver.Background;
import dev.iskra.driver.Estimates;
import dev.iskra.driver.Sampling;
import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.operator.NarrowStep.Kind;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Pairings;
import dev.iskra.engine.operator.Positional;
import dev.iskra.engine.pipe.Pipe;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partition;
import org.apache.spark.Partitioner;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.DoubleFlatMapFunction;
import org.apache.spark.api.java.function.DoubleFunction;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.FlatMapFunction2;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.api.java.function.PairFlatMapFunction;
import org.apache.spark.api.java.function.PairFunction;
import org.apache.spark.api.java.function.VoidFunction;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.rdd.RDD;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.reflect.ClassTag;

/** What every RDD of the Java API can do. */
public interface JavaRDDLike<T extends @Nullable Object, This extends JavaRDDLike<T, This>> extends Serializable {
    This wrapRDD(RDD<T> rdd);

    RDD<T> rdd();

    default SparkContext context() {
        return rdd().context();
    }

    default int id() {
        return rdd().id();
    }

    default int getNumPartitions() {
        return rdd().getNumPartitions();
    }

    default <R extends @Nullable Object> JavaRDD<R> map(Function<T, R> function) {
        return new JavaRDD<>(Engine.<R>narrow(this, Kind.MAP, function, false));
    }

    default <K2 extends @Nullable Object, V2 extends @Nullable Object> JavaPairRDD<K2, V2> mapToPair(
            PairFunction<T, K2, V2> function) {
        return new JavaPairRDD<>(Engine.<Tuple2<K2, V2>>narrow(this, Kind.MAP, function, false));
    }

    default <U extends @Nullable Object> JavaRDD<U> flatMap(FlatMapFunction<T, U> function) {
        return new JavaRDD<>(Engine.<U>narrow(this, Kind.FLAT_MAP, function, false));
    }

    default <K2 extends @Nullable Object, V2 extends @Nullable Object> JavaPairRDD<K2, V2> flatMapToPair(
            PairFlatMapFunction<T, K2, V2> function) {
        return new JavaPairRDD<>(Engine.<Tuple2<K2, V2>>narrow(this, Kind.FLAT_MAP, function, false));
    }

    default <U extends @Nullable Object> JavaRDD<U> mapPartitions(FlatMapFunction<Iterator<T>, U> function) {
        return mapPartitions(function, false);
    }

    default <U extends @Nullable Object> JavaRDD<U> mapPartitions(
            FlatMapFunction<Iterator<T>, U> function, boolean preservesPartitioning) {
        return new JavaRDD<>(Engine.<U>narrow(this, Kind.MAP_PARTITIONS, function, preservesPartitioning));
    }

    default <K2 extends @Nullable Object, V2 extends @Nullable Object> JavaPairRDD<K2, V2> mapPartitionsToPair(
            PairFlatMapFunction<Iterator<T>, K2, V2> function) {
        return mapPartitionsToPair(function, false);
    }

    default <K2 extends @Nullable Object, V2 extends @Nullable Object> JavaPairRDD<K2, V2> mapPartitionsToPair(
            PairFlatMapFunction<Iterator<T>, K2, V2> function, boolean preservesPartitioning) {
        return JavaPairRDD.fromJavaRDD(mapPartitions(function, preservesPartitioning));
    }

    default void foreach(VoidFunction<T> function) {
        Effect.onRecords(this, function).count();
    }

    default List<T> collect() {
        return Engine.typed(Engine.driver(this).actions().collect(Engine.node(this)));
    }

    default long count() {
        return rdd().count();
    }

    default List<T> take(int count) {
        return Engine.typed(Engine.driver(this).actions().take(Engine.node(this), count));
    }

    default T first() {
        return Engine.typed(Engine.driver(this).actions().first(Engine.node(this)));
    }

    default T reduce(Function2<T, T, T> function) {
        return Engine.typed(Engine.driver(this).actions().reduce(Engine.node(this), Engine.typed(function)));
    }

    default void saveAsTextFile(String path) {
        rdd().saveAsTextFile(path);
    }

    default void saveAsTextFile(String path, Class<? extends CompressionCodec> codec) {
        rdd().saveAsTextFile(path, codec);
    }

    default void saveAsObjectFile(String path) {
        rdd().saveAsObjectFile(path);
    }

    default StorageLevel getStorageLevel() {
        return rdd().getStorageLevel();
    }

    default void checkpoint() {
        rdd().checkpoint();
    }

    default boolean isCheckpointed() {
        return rdd().isCheckpointed();
    }

    default Optional<String> getCheckpointFile() {
        return Optional.ofNullable(Engine.driver(this).checkpoints().folderOf(Engine.node(this)));
    }

    default @Nullable String name() {
        return rdd().name();
    }

    default Optional<Partitioner> partitioner() {
        return Optional.ofNullable(rdd().iskraPartitioner());
    }

    default <R extends @Nullable Object> JavaRDD<R> mapPartitionsWithIndex(
            Function2<Integer, Iterator<T>, Iterator<R>> function, boolean preservesPartitioning) {
        return Engine.plain(
                this, Engine.step(this, Positional.withPartitionIndex(Engine.typed(function)), preservesPartitioning));
    }

    default <R> JavaDoubleRDD mapToDouble(DoubleFunction<T> function) {
        return JavaDoubleRDD.of(this.<Double>map(function::call));
    }

    default JavaDoubleRDD flatMapToDouble(DoubleFlatMapFunction<T> function) {
        return JavaDoubleRDD.of(flatMap(function));
    }

    default JavaDoubleRDD mapPartitionsToDouble(DoubleFlatMapFunction<Iterator<T>> function) {
        return mapPartitionsToDouble(function, false);
    }

    default JavaDoubleRDD mapPartitionsToDouble(
            DoubleFlatMapFunction<Iterator<T>> function, boolean preservesPartitioning) {
        return JavaDoubleRDD.of(mapPartitions(function, preservesPartitioning));
    }

    default JavaRDD<List<T>> glom() {
        return Engine.plain(this, Engine.step(this, Positional.glom(), false));
    }

    default <U extends @Nullable Object> JavaPairRDD<T, U> cartesian(JavaRDDLike<U, ?> other) {
        return Engine.pairs(
                this, Engine.lineage(this).layouts().cartesian(Engine.node(this), Engine.sibling(this, other)));
    }

    default <U extends @Nullable Object> JavaPairRDD<U, T> keyBy(Function<T, U> function) {
        return mapToPair(record -> new Tuple2<U, T>(function.call(record), record));
    }

    default <U extends @Nullable Object> JavaPairRDD<U, Iterable<T>> groupBy(Function<T, U> function) {
        return keyBy(function).groupByKey((Partitioner) Engine.defaultPartitioning(this));
    }

    default <U extends @Nullable Object> JavaPairRDD<U, Iterable<T>> groupBy(
            Function<T, U> function, int numPartitions) {
        return keyBy(function).groupByKey(numPartitions);
    }

    default <U extends @Nullable Object> JavaPairRDD<T, U> zip(JavaRDDLike<U, ?> other) {
        return Engine.pairs(
                this,
                Engine.lineage(this).layouts().zip(Engine.node(this), Engine.sibling(this, other), Pairings.zip()));
    }

    default <U extends @Nullable Object, V extends @Nullable Object> JavaRDD<V> zipPartitions(
            JavaRDDLike<U, ?> other, FlatMapFunction2<Iterator<T>, Iterator<U>, V> function) {
        Operator operator = Pairings.zipPartitions(Engine.typed(function));
        return Engine.plain(
                this, Engine.lineage(this).layouts().zip(Engine.node(this), Engine.sibling(this, other), operator));
    }

    default JavaPairRDD<T, Long> zipWithIndex() {
        long[] offsets = Engine.driver(this).actions().offsets(Engine.node(this));
        return Engine.pairs(this, Engine.step(this, Positional.numbered(offsets, 1), false));
    }

    default JavaPairRDD<T, Long> zipWithUniqueId() {
        return Engine.pairs(this, Engine.lineage(this).layouts().withUniqueIds(Engine.node(this)));
    }

    default void foreachPartition(VoidFunction<Iterator<T>> function) {
        Effect.onPartitions(this, function).count();
    }

    default Iterator<T> toLocalIterator() {
        return Engine.typed(Engine.driver(this).actions().iterator(Engine.node(this)));
    }

    default List<T>[] collectPartitions(int[] partitionIds) {
        List<?>[] partitions = new List<?>[partitionIds.length];
        Arrays.setAll(partitions, i -> Engine.driver(this).actions().collect(Engine.node(this), partitionIds[i]));
        return Engine.typed(partitions);
    }

    default boolean isEmpty() {
        return take(1).isEmpty();
    }

    default T fold(T zeroValue, Function2<T, T, T> function) {
        return aggregate(zeroValue, function, function);
    }

    default <U extends @Nullable Object> U aggregate(U zeroValue, Function2<U, T, U> add, Function2<U, U, U> merge) {
        return Engine.typed(Engine.aggregates(this)
                .aggregate(Engine.node(this), zeroValue, Engine.typed(add), Engine.typed(merge)));
    }

    default <U extends @Nullable Object> U treeAggregate(
            U zeroValue, Function2<U, T, U> add, Function2<U, U, U> merge) {
        return treeAggregate(zeroValue, add, merge, 2);
    }

    default <U extends @Nullable Object> U treeAggregate(
            U zeroValue, Function2<U, T, U> add, Function2<U, U, U> merge, int depth) {
        return treeAggregate(zeroValue, add, merge, depth, false);
    }

    default <U extends @Nullable Object> U treeAggregate(
            U zeroValue,
            Function2<U, T, U> add,
            Function2<U, U, U> merge,
            int depth,
            boolean finalAggregateOnExecutor) {
        return Engine.typed(Engine.aggregates(this)
                .treeAggregate(
                        Engine.node(this),
                        zeroValue,
                        Engine.typed(add),
                        Engine.typed(merge),
                        depth,
                        finalAggregateOnExecutor,
                        HashPartitioner::new));
    }

    default T treeReduce(Function2<T, T, T> function) {
        return treeReduce(function, 2);
    }

    default T treeReduce(Function2<T, T, T> function, int depth) {
        return Engine.typed(Engine.aggregates(this)
                .treeReduce(Engine.node(this), Engine.typed(function), depth, HashPartitioner::new));
    }

    default Map<T, Long> countByValue() {
        return this.<T, Long>mapToPair(record -> new Tuple2<T, Long>(record, 1L))
                .reduceByKey(Long::sum)
                .collectAsMap();
    }

    default List<T> top(int count) {
        return Engine.typed(Engine.aggregates(this).least(Engine.node(this), count, KeyOrder.natural(false)));
    }

    default List<T> top(int count, Comparator<T> comparator) {
        return Engine.typed(Engine.aggregates(this).least(Engine.node(this), count, KeyOrder.of(comparator, false)));
    }

    default List<T> takeOrdered(int count) {
        return Engine.typed(Engine.aggregates(this).least(Engine.node(this), count, KeyOrder.natural(true)));
    }

    default List<T> takeOrdered(int count, Comparator<T> comparator) {
        return Engine.typed(Engine.aggregates(this).least(Engine.node(this), count, KeyOrder.of(comparator, true)));
    }

    default T max(Comparator<T> comparator) {
        return reduce((first, second) -> comparator.compare(first, second) >= 0 ? first : second);
    }

    default T min(Comparator<T> comparator) {
        return reduce((first, second) -> comparator.compare(first, second) <= 0 ? first : second);
    }

    default ClassTag<T> classTag() {
        return rdd().elementClassTag();
    }

    default List<Partition> partitions() {
        return List.of(rdd().partitions());
    }

    /** Runs a job for the one partition. */
    default Iterator<T> iterator(Partition partition, @Nullable TaskContext context) {
        return Engine.typed(Engine.driver(this)
                .actions()
                .collect(Engine.node(this), partition.index())
                .iterator());
    }

    default String toDebugString() {
        return rdd().toDebugString();
    }

    default List<T> takeSample(boolean withReplacement, int count) {
        return takeSample(withReplacement, count, Sampling.newSeed());
    }

    default List<T> takeSample(boolean withReplacement, int count, long seed) {
        return Engine.typed(Engine.sampling(this).take(Engine.node(this), withReplacement, count, seed));
    }

    default JavaRDD<String> pipe(String command) {
        return pipe(Pipe.words(command));
    }

    default JavaRDD<String> pipe(List<String> command) {
        return pipe(command, Map.of());
    }

    default JavaRDD<String> pipe(List<String> command, Map<String, String> environment) {
        return pipe(command, environment, false, 0);
    }

    default JavaRDD<String> pipe(
            List<String> command, Map<String, String> environment, boolean separateWorkingDir, int bufferSize) {
        return pipe(command, environment, separateWorkingDir, bufferSize, "UTF-8");
    }

    /** The buffer size is not used. */
    default JavaRDD<String> pipe(
            List<String> command,
            Map<String, String> environment,
            boolean separateWorkingDir,
            int bufferSize,
            String encoding) {
        return Engine.plain(
                this, Engine.step(this, new Pipe(command, environment, separateWorkingDir, encoding), false));
    }

    default PartialResult<BoundedDouble> countApprox(long timeout) {
        return countApprox(timeout, Estimates.DEFAULT_CONFIDENCE);
    }

    default PartialResult<BoundedDouble> countApprox(long timeout, double confidence) {
        return Engine.estimates(this).count(Engine.node(this), timeout, confidence);
    }

    default PartialResult<Map<T, BoundedDouble>> countByValueApprox(long timeout) {
        return countByValueApprox(timeout, Estimates.DEFAULT_CONFIDENCE);
    }

    default PartialResult<Map<T, BoundedDouble>> countByValueApprox(long timeout, double confidence) {
        return Engine.typed(Engine.estimates(this).countByValue(Engine.node(this), timeout, confidence));
    }

    default long countApproxDistinct(double relativeSD) {
        return Engine.estimates(this).countDistinct(Engine.node(this), relativeSD);
    }

    default JavaFutureAction<Long> countAsync() {
        return Background.start(Engine.node(this), this::count);
    }

    default JavaFutureAction<List<T>> collectAsync() {
        return Background.start(Engine.node(this), this::collect);
    }

    default JavaFutureAction<List<T>> takeAsync(int count) {
        return Background.start(Engine.node(this), () -> take(count));
    }

    default JavaFutureAction<@Nullable Void> foreachAsync(VoidFunction<T> function) {
        return Effect.inBackground(Effect.onRecords(this, function));
    }

    default JavaFutureAction<@Nullable Void> foreachPartitionAsync(VoidFunction<Iterator<T>> function) {
        return Effect.inBackground(Effect.onPartitions(this, function));
    }
}
