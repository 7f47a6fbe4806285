package org.apache.spark.api.java;

import dev.iskra.driver.Sampling;
import dev.iskra.driver.Saves;
import dev.iskra.engine.hadoop.Configurations;
import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.keys.Keys;
import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.lineage.ByKey;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.lineage.Optionals;
import dev.iskra.engine.operator.Aggregator;
import dev.iskra.engine.operator.NarrowStep;
import dev.iskra.engine.operator.ZeroValue;
import dev.iskra.engine.sampling.Strata;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.RangePartitioner;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.rdd.RDD;
import org.apache.spark.serializer.Serializer;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple4;
import scala.reflect.ClassTag;

/** An RDD of keys with values. */
public class JavaPairRDD<K extends @Nullable Object, V extends @Nullable Object>
        extends AbstractJavaRDDLike<Tuple2<K, V>, JavaPairRDD<K, V>> implements Spark2Pairs<Uncallable> {
    private static final long serialVersionUID = 1;

    private final RDD<Tuple2<K, V>> rdd;
    private final @Nullable ClassTag<K> keyTag;
    private final @Nullable ClassTag<V> valueTag;

    JavaPairRDD(RDD<Tuple2<K, V>> rdd) {
        this(rdd, null, null);
    }

    public JavaPairRDD(RDD<Tuple2<K, V>> rdd, @Nullable ClassTag<K> keyTag, @Nullable ClassTag<V> valueTag) {
        this.rdd = rdd.iskraAs(Tuple2.class);
        this.keyTag = keyTag;
        this.valueTag = valueTag;
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> fromRDD(
            RDD<Tuple2<K, V>> rdd, ClassTag<K> keyTag, ClassTag<V> valueTag) {
        return new JavaPairRDD<>(rdd, keyTag, valueTag);
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> fromJavaRDD(
            JavaRDD<Tuple2<K, V>> rdd) {
        return new JavaPairRDD<>(rdd.rdd());
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> RDD<Tuple2<K, V>> toRDD(
            JavaPairRDD<K, V> rdd) {
        return rdd.rdd();
    }

    @Override
    public RDD<Tuple2<K, V>> rdd() {
        return rdd;
    }

    @Override
    public JavaPairRDD<K, V> wrapRDD(RDD<Tuple2<K, V>> other) {
        return new JavaPairRDD<>(other, keyTag, valueTag);
    }

    public ClassTag<K> kClassTag() {
        return keyTag != null ? keyTag : Engine.typed(ClassTag.AnyRef());
    }

    public ClassTag<V> vClassTag() {
        return valueTag != null ? valueTag : Engine.typed(ClassTag.AnyRef());
    }

    public JavaPairRDD<K, V> cache() {
        return wrapRDD(rdd.cache());
    }

    public JavaPairRDD<K, V> persist(StorageLevel level) {
        return wrapRDD(rdd.persist(level));
    }

    public JavaPairRDD<K, V> unpersist() {
        return unpersist(false);
    }

    public JavaPairRDD<K, V> unpersist(boolean blocking) {
        return wrapRDD(rdd.unpersist(blocking));
    }

    public JavaPairRDD<K, V> filter(Function<Tuple2<K, V>, Boolean> function) {
        return wrapRDD(Engine.narrow(this, NarrowStep.Kind.FILTER, function, true));
    }

    public JavaPairRDD<K, V> distinct() {
        return distinct(getNumPartitions());
    }

    public JavaPairRDD<K, V> distinct(int numPartitions) {
        return wrapRDD(Engine.distinct(this, numPartitions));
    }

    public <U extends @Nullable Object> JavaPairRDD<K, U> mapValues(Function<V, U> function) {
        return new JavaPairRDD<>(Engine.<Tuple2<K, U>>narrow(this, NarrowStep.Kind.MAP_VALUES, function, true));
    }

    public JavaRDD<K> keys() {
        return projected(Engine.lineage(this).keys(Engine.node(this)), keyTag);
    }

    public JavaRDD<V> values() {
        return projected(Engine.lineage(this).values(Engine.node(this)), valueTag);
    }

    public JavaPairRDD<K, V> reduceByKey(Function2<V, V, V> function) {
        return reduced(Engine.defaultPartitioning(this), function);
    }

    public JavaPairRDD<K, V> reduceByKey(Function2<V, V, V> function, int numPartitions) {
        return reduced(new HashPartitioner(numPartitions), function);
    }

    public JavaPairRDD<K, V> reduceByKey(Partitioner partitioner, Function2<V, V, V> function) {
        return reduced(partitioner, function);
    }

    public JavaPairRDD<K, Iterable<V>> groupByKey() {
        return grouped(Engine.defaultPartitioning(this));
    }

    public JavaPairRDD<K, Iterable<V>> groupByKey(int numPartitions) {
        return grouped(new HashPartitioner(numPartitions));
    }

    public JavaPairRDD<K, Iterable<V>> groupByKey(Partitioner partitioner) {
        return grouped(partitioner);
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<V, W>> join(JavaPairRDD<K, W> other) {
        return joined(other, Engine.defaultPartitioning(this, other));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<V, W>> join(JavaPairRDD<K, W> other, int numPartitions) {
        return joined(other, new HashPartitioner(numPartitions));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<V, W>> join(
            JavaPairRDD<K, W> other, Partitioner partitioner) {
        return joined(other, partitioner);
    }

    public JavaPairRDD<K, V> sortByKey() {
        return sortByKey(true);
    }

    public JavaPairRDD<K, V> sortByKey(boolean ascending) {
        return sortByKey(ascending, getNumPartitions());
    }

    public JavaPairRDD<K, V> sortByKey(boolean ascending, int numPartitions) {
        return withPairs(Engine.sorted(this, KeyOrder.natural(ascending), numPartitions));
    }

    public JavaPairRDD<K, V> sortByKey(Comparator<K> comparator) {
        return sortByKey(comparator, true);
    }

    public JavaPairRDD<K, V> sortByKey(Comparator<K> comparator, boolean ascending) {
        return sortByKey(comparator, ascending, getNumPartitions());
    }

    public JavaPairRDD<K, V> sortByKey(Comparator<K> comparator, boolean ascending, int numPartitions) {
        return withPairs(Engine.sorted(this, KeyOrder.of(comparator, ascending), numPartitions));
    }

    @Override
    public Tuple2<K, V> first() {
        return super.first();
    }

    public Map<K, V> collectAsMap() {
        Map<K, V> map = new HashMap<>();
        for (Tuple2<K, V> pair : collect()) {
            map.put(pair._1(), pair._2());
        }
        return map;
    }

    public JavaPairRDD<K, V> setName(String name) {
        return wrapRDD(rdd.setName(name));
    }

    public JavaPairRDD<K, V> coalesce(int numPartitions) {
        return fromJavaRDD(plain().coalesce(numPartitions));
    }

    public JavaPairRDD<K, V> coalesce(int numPartitions, boolean shuffle) {
        return fromJavaRDD(plain().coalesce(numPartitions, shuffle));
    }

    public JavaPairRDD<K, V> repartition(int numPartitions) {
        return fromJavaRDD(plain().repartition(numPartitions));
    }

    public JavaPairRDD<K, V> union(JavaPairRDD<K, V> other) {
        return fromJavaRDD(plain().union(other.plain()));
    }

    public JavaPairRDD<K, V> intersection(JavaPairRDD<K, V> other) {
        return fromJavaRDD(plain().intersection(other.plain()));
    }

    public JavaPairRDD<K, V> partitionBy(Partitioner partitioner) {
        return withPairs(byKey().partitionBy(Engine.node(this), partitioner));
    }

    public JavaPairRDD<K, V> repartitionAndSortWithinPartitions(Partitioner partitioner) {
        return withPairs(Engine.lineage(this).sortByKey(Engine.node(this), partitioner, KeyOrder.natural(true)));
    }

    public JavaPairRDD<K, V> repartitionAndSortWithinPartitions(Partitioner partitioner, Comparator<K> comparator) {
        return withPairs(Engine.lineage(this).sortByKey(Engine.node(this), partitioner, KeyOrder.of(comparator, true)));
    }

    public JavaPairRDD<K, V> filterByRange(K lower, K upper) {
        return within(KeyOrder.natural(true), lower, upper);
    }

    public JavaPairRDD<K, V> filterByRange(Comparator<K> comparator, K lower, K upper) {
        return within(KeyOrder.of(comparator, true), lower, upper);
    }

    public <U extends @Nullable Object> JavaPairRDD<K, U> flatMapValues(FlatMapFunction<V, U> function) {
        return withPairs(byKey().flatMapValues(Engine.node(this), Engine.typed(function)));
    }

    public Map<K, V> reduceByKeyLocally(Function2<V, V, V> function) {
        return Engine.typed(Engine.aggregates(this).reduceByKeyLocally(Engine.node(this), Engine.typed(function)));
    }

    public Map<K, Long> countByKey() {
        return this.<Long>mapValues(value -> 1L).reduceByKey(Long::sum).collectAsMap();
    }

    public List<V> lookup(K key) {
        int partition = partitioner().isPresent() ? partitioner().get().getPartition(key) : -1;
        JavaPairRDD<K, V> candidates = partition < 0 ? this : select(partition, partition + 1);
        return candidates.filter(pair -> Keys.equal(key, pair._1())).values().collect();
    }

    public JavaPairRDD<K, V> subtract(JavaPairRDD<K, V> other) {
        return subtract(other, Engine.ownPartitioner(this));
    }

    public JavaPairRDD<K, V> subtract(JavaPairRDD<K, V> other, int numPartitions) {
        return subtract(other, new HashPartitioner(numPartitions));
    }

    public JavaPairRDD<K, V> subtract(JavaPairRDD<K, V> other, Partitioner partitioner) {
        return fromJavaRDD(plain().subtract(other.plain(), partitioner));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, V> subtractByKey(JavaPairRDD<K, W> other) {
        return subtractByKey(other, Engine.ownPartitioner(this));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, V> subtractByKey(JavaPairRDD<K, W> other, int numPartitions) {
        return subtractByKey(other, new HashPartitioner(numPartitions));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, V> subtractByKey(
            JavaPairRDD<K, W> other, Partitioner partitioner) {
        return withPairs(byKey().subtractByKey(Engine.node(this), Engine.sibling(this, other), partitioner));
    }

    public <C extends @Nullable Object> JavaPairRDD<K, C> combineByKey(
            Function<V, C> create, Function2<C, V, C> add, Function2<C, C, C> merge) {
        return combineByKey(create, add, merge, (Partitioner) Engine.defaultPartitioning(this));
    }

    public <C extends @Nullable Object> JavaPairRDD<K, C> combineByKey(
            Function<V, C> create, Function2<C, V, C> add, Function2<C, C, C> merge, int numPartitions) {
        return combineByKey(create, add, merge, new HashPartitioner(numPartitions));
    }

    public <C extends @Nullable Object> JavaPairRDD<K, C> combineByKey(
            Function<V, C> create, Function2<C, V, C> add, Function2<C, C, C> merge, Partitioner partitioner) {
        Function<@Nullable Object, ?> first = Engine.typed(create);
        return withPairs(byKey().combine(Engine.node(this), partitioner, new Aggregator(task -> first, add), merge));
    }

    /** Records are shuffled in the application's own encoding, whichever serializer is named. */
    public <C extends @Nullable Object> JavaPairRDD<K, C> combineByKey(
            Function<V, C> create,
            Function2<C, V, C> add,
            Function2<C, C, C> merge,
            Partitioner partitioner,
            boolean mapSideCombine,
            @Nullable Serializer serializer) {
        return (mapSideCombine ? this : partitionBy(partitioner)).combineByKey(create, add, merge, partitioner);
    }

    public <U extends @Nullable Object> JavaPairRDD<K, U> aggregateByKey(
            U zeroValue, Function2<U, V, U> add, Function2<U, U, U> merge) {
        return aggregateByKey(zeroValue, (Partitioner) Engine.defaultPartitioning(this), add, merge);
    }

    public <U extends @Nullable Object> JavaPairRDD<K, U> aggregateByKey(
            U zeroValue, int numPartitions, Function2<U, V, U> add, Function2<U, U, U> merge) {
        return aggregateByKey(zeroValue, new HashPartitioner(numPartitions), add, merge);
    }

    public <U extends @Nullable Object> JavaPairRDD<K, U> aggregateByKey(
            U zeroValue, Partitioner partitioner, Function2<U, V, U> add, Function2<U, U, U> merge) {
        ZeroValue zero = Engine.driver(this).actions().zero(zeroValue);
        return withPairs(
                byKey().combine(Engine.node(this), partitioner, Aggregator.fromZero(zero, Engine.typed(add)), merge));
    }

    public JavaPairRDD<K, V> foldByKey(V zeroValue, Function2<V, V, V> function) {
        return foldByKey(zeroValue, (Partitioner) Engine.defaultPartitioning(this), function);
    }

    public JavaPairRDD<K, V> foldByKey(V zeroValue, int numPartitions, Function2<V, V, V> function) {
        return foldByKey(zeroValue, new HashPartitioner(numPartitions), function);
    }

    public JavaPairRDD<K, V> foldByKey(V zeroValue, Partitioner partitioner, Function2<V, V, V> function) {
        return aggregateByKey(zeroValue, partitioner, function, function);
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<V, Optional<W>>> leftOuterJoin(JavaPairRDD<K, W> other) {
        return leftOuterJoin(other, (Partitioner) Engine.defaultPartitioning(this, other));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<V, Optional<W>>> leftOuterJoin(
            JavaPairRDD<K, W> other, int numPartitions) {
        return leftOuterJoin(other, new HashPartitioner(numPartitions));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<V, Optional<W>>> leftOuterJoin(
            JavaPairRDD<K, W> other, Partitioner partitioner) {
        return withPairs(
                byKey().outerJoin(Engine.node(this), Engine.sibling(this, other), partitioner, null, Optionals.JAVA));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<Optional<V>, W>> rightOuterJoin(JavaPairRDD<K, W> other) {
        return rightOuterJoin(other, (Partitioner) Engine.defaultPartitioning(this, other));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<Optional<V>, W>> rightOuterJoin(
            JavaPairRDD<K, W> other, int numPartitions) {
        return rightOuterJoin(other, new HashPartitioner(numPartitions));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<Optional<V>, W>> rightOuterJoin(
            JavaPairRDD<K, W> other, Partitioner partitioner) {
        return withPairs(
                byKey().outerJoin(Engine.node(this), Engine.sibling(this, other), partitioner, Optionals.JAVA, null));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<Optional<V>, Optional<W>>> fullOuterJoin(
            JavaPairRDD<K, W> other) {
        return fullOuterJoin(other, (Partitioner) Engine.defaultPartitioning(this, other));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<Optional<V>, Optional<W>>> fullOuterJoin(
            JavaPairRDD<K, W> other, int numPartitions) {
        return fullOuterJoin(other, new HashPartitioner(numPartitions));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<Optional<V>, Optional<W>>> fullOuterJoin(
            JavaPairRDD<K, W> other, Partitioner partitioner) {
        return withPairs(byKey().outerJoin(
                        Engine.node(this), Engine.sibling(this, other), partitioner, Optionals.JAVA, Optionals.JAVA));
    }

    public <W1 extends @Nullable Object> JavaPairRDD<K, Tuple2<Iterable<V>, Iterable<W1>>> cogroup(
            JavaPairRDD<K, W1> other1) {
        return cogroup(other1, (Partitioner) Engine.defaultPartitioning(this, other1));
    }

    public <W1 extends @Nullable Object> JavaPairRDD<K, Tuple2<Iterable<V>, Iterable<W1>>> cogroup(
            JavaPairRDD<K, W1> other1, int numPartitions) {
        return cogroup(other1, new HashPartitioner(numPartitions));
    }

    public <W1 extends @Nullable Object> JavaPairRDD<K, Tuple2<Iterable<V>, Iterable<W1>>> cogroup(
            JavaPairRDD<K, W1> other1, Partitioner partitioner) {
        return withPairs(byKey().cogroup(List.of(Engine.node(this), Engine.sibling(this, other1)), partitioner));
    }

    public <W1 extends @Nullable Object> JavaPairRDD<K, Tuple2<Iterable<V>, Iterable<W1>>> groupWith(
            JavaPairRDD<K, W1> other1) {
        return cogroup(other1);
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object>
            JavaPairRDD<K, Tuple3<Iterable<V>, Iterable<W1>, Iterable<W2>>> cogroup(
                    JavaPairRDD<K, W1> other1, JavaPairRDD<K, W2> other2) {
        return cogroup(other1, other2, (Partitioner) Engine.defaultPartitioning(this, other1, other2));
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object>
            JavaPairRDD<K, Tuple3<Iterable<V>, Iterable<W1>, Iterable<W2>>> cogroup(
                    JavaPairRDD<K, W1> other1, JavaPairRDD<K, W2> other2, int numPartitions) {
        return cogroup(other1, other2, new HashPartitioner(numPartitions));
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object>
            JavaPairRDD<K, Tuple3<Iterable<V>, Iterable<W1>, Iterable<W2>>> cogroup(
                    JavaPairRDD<K, W1> other1, JavaPairRDD<K, W2> other2, Partitioner partitioner) {
        return withPairs(byKey().cogroup(
                        List.of(Engine.node(this), Engine.sibling(this, other1), Engine.sibling(this, other2)),
                        partitioner));
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object>
            JavaPairRDD<K, Tuple3<Iterable<V>, Iterable<W1>, Iterable<W2>>> groupWith(
                    JavaPairRDD<K, W1> other1, JavaPairRDD<K, W2> other2) {
        return cogroup(other1, other2);
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object, W3 extends @Nullable Object>
            JavaPairRDD<K, Tuple4<Iterable<V>, Iterable<W1>, Iterable<W2>, Iterable<W3>>> cogroup(
                    JavaPairRDD<K, W1> other1, JavaPairRDD<K, W2> other2, JavaPairRDD<K, W3> other3) {
        return cogroup(other1, other2, other3, (Partitioner) Engine.defaultPartitioning(this, other1, other2, other3));
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object, W3 extends @Nullable Object>
            JavaPairRDD<K, Tuple4<Iterable<V>, Iterable<W1>, Iterable<W2>, Iterable<W3>>> cogroup(
                    JavaPairRDD<K, W1> other1,
                    JavaPairRDD<K, W2> other2,
                    JavaPairRDD<K, W3> other3,
                    int numPartitions) {
        return cogroup(other1, other2, other3, new HashPartitioner(numPartitions));
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object, W3 extends @Nullable Object>
            JavaPairRDD<K, Tuple4<Iterable<V>, Iterable<W1>, Iterable<W2>, Iterable<W3>>> cogroup(
                    JavaPairRDD<K, W1> other1,
                    JavaPairRDD<K, W2> other2,
                    JavaPairRDD<K, W3> other3,
                    Partitioner partitioner) {
        return withPairs(byKey().cogroup(
                        List.of(
                                Engine.node(this),
                                Engine.sibling(this, other1),
                                Engine.sibling(this, other2),
                                Engine.sibling(this, other3)),
                        partitioner));
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object, W3 extends @Nullable Object>
            JavaPairRDD<K, Tuple4<Iterable<V>, Iterable<W1>, Iterable<W2>, Iterable<W3>>> groupWith(
                    JavaPairRDD<K, W1> other1, JavaPairRDD<K, W2> other2, JavaPairRDD<K, W3> other3) {
        return cogroup(other1, other2, other3);
    }

    public JavaPairRDD<K, V> sample(boolean withReplacement, double fraction) {
        return fromJavaRDD(plain().sample(withReplacement, fraction));
    }

    public JavaPairRDD<K, V> sample(boolean withReplacement, double fraction, long seed) {
        return fromJavaRDD(plain().sample(withReplacement, fraction, seed));
    }

    public JavaPairRDD<K, V> sampleByKey(boolean withReplacement, Map<K, Double> fractions) {
        return sampleByKey(withReplacement, fractions, Sampling.newSeed());
    }

    public JavaPairRDD<K, V> sampleByKey(boolean withReplacement, Map<K, Double> fractions, long seed) {
        return withPairs(
                Engine.sampling(this).byKey(Engine.node(this), withReplacement, new Strata(fractions, null), seed));
    }

    public JavaPairRDD<K, V> sampleByKeyExact(boolean withReplacement, Map<K, Double> fractions) {
        return sampleByKeyExact(withReplacement, fractions, Sampling.newSeed());
    }

    public JavaPairRDD<K, V> sampleByKeyExact(boolean withReplacement, Map<K, Double> fractions, long seed) {
        return withPairs(Engine.sampling(this)
                .exactlyByKey(Engine.node(this), withReplacement, new Strata(fractions, null), seed));
    }

    public PartialResult<Map<K, BoundedDouble>> countByKeyApprox(long timeout) {
        return keys().countByValueApprox(timeout);
    }

    public PartialResult<Map<K, BoundedDouble>> countByKeyApprox(long timeout, double confidence) {
        return keys().countByValueApprox(timeout, confidence);
    }

    public JavaPairRDD<K, Long> countApproxDistinctByKey(double relativeSD) {
        return countApproxDistinctByKey(relativeSD, (Partitioner) Engine.defaultPartitioning(this));
    }

    public JavaPairRDD<K, Long> countApproxDistinctByKey(double relativeSD, int numPartitions) {
        return countApproxDistinctByKey(relativeSD, new HashPartitioner(numPartitions));
    }

    public JavaPairRDD<K, Long> countApproxDistinctByKey(double relativeSD, Partitioner partitioner) {
        return withPairs(Engine.estimates(this).countDistinctByKey(Engine.node(this), relativeSD, partitioner));
    }

    private JavaRDD<Tuple2<K, V>> plain() {
        return rdd.toJavaRDD();
    }

    private <U extends @Nullable Object> JavaRDD<U> projected(Node node, @Nullable ClassTag<U> tag) {
        return new JavaRDD<>(new RDD<U>(context(), node, tag == null ? Object.class : tag.runtimeClass()));
    }

    private ByKey byKey() {
        return Engine.lineage(this).byKey();
    }

    private JavaPairRDD<K, V> select(int from, int to) {
        return withPairs(Engine.lineage(this).layouts().select(Engine.node(this), from, to));
    }

    private JavaPairRDD<K, V> within(KeyOrder order, K lower, K upper) {
        JavaPairRDD<K, V> candidates = this;
        if (partitioner().orNull() instanceof RangePartitioner<?, ?> ranges && ranges.iskraFollows(order)) {
            int first = ranges.getPartition(lower);
            int last = ranges.getPartition(upper);
            candidates = select(Math.min(first, last), Math.max(first, last) + 1);
        }
        return candidates.filter(pair -> order.compare(pair._1(), lower) >= 0 && order.compare(pair._1(), upper) <= 0);
    }

    private JavaPairRDD<K, V> reduced(Partitioning partitioning, Function2<V, V, V> function) {
        return withPairs(Engine.lineage(this).reduceByKey(Engine.node(this), partitioning, function));
    }

    private JavaPairRDD<K, Iterable<V>> grouped(Partitioning partitioning) {
        return withPairs(Engine.lineage(this).groupByKey(Engine.node(this), partitioning));
    }

    private <W extends @Nullable Object> JavaPairRDD<K, Tuple2<V, W>> joined(
            JavaPairRDD<K, W> other, Partitioning partitioning) {

        return withPairs(Engine.lineage(this).join(Engine.node(this), Engine.sibling(this, other), partitioning));
    }

    private <U extends @Nullable Object> JavaPairRDD<K, U> withPairs(Node node) {
        return Engine.pairs(this, node);
    }

    public <F extends OutputFormat<?, ?>> void saveAsHadoopFile(
            String path, Class<?> keyClass, Class<?> valueClass, Class<F> format) {
        HadoopFormats.save(this, path, keyClass, valueClass, format, false, HadoopFormats.settings(context()));
    }

    public <F extends OutputFormat<?, ?>> void saveAsHadoopFile(
            String path, Class<?> keyClass, Class<?> valueClass, Class<F> format, JobConf conf) {
        HadoopFormats.save(this, path, keyClass, valueClass, format, false, HadoopFormats.settings(conf));
    }

    public <F extends OutputFormat<?, ?>> void saveAsHadoopFile(
            String path,
            Class<?> keyClass,
            Class<?> valueClass,
            Class<F> format,
            Class<? extends CompressionCodec> codec) {
        HadoopFormats.save(
                this,
                path,
                keyClass,
                valueClass,
                format,
                false,
                Saves.compressed(HadoopFormats.settings(context()), codec));
    }

    public void saveAsHadoopDataset(JobConf conf) {
        Engine.driver(this).saves().saveAsHadoopDataset(Engine.node(this), false, HadoopFormats.settings(conf));
    }

    public <F extends org.apache.hadoop.mapreduce.OutputFormat<?, ?>> void saveAsNewAPIHadoopFile(
            String path, Class<?> keyClass, Class<?> valueClass, Class<F> format) {
        HadoopFormats.save(this, path, keyClass, valueClass, format, true, HadoopFormats.settings(context()));
    }

    public <F extends org.apache.hadoop.mapreduce.OutputFormat<?, ?>> void saveAsNewAPIHadoopFile(
            String path, Class<?> keyClass, Class<?> valueClass, Class<F> format, Configuration conf) {
        HadoopFormats.save(this, path, keyClass, valueClass, format, true, Configurations.settingsOf(conf));
    }

    public void saveAsNewAPIHadoopDataset(Configuration conf) {
        Engine.driver(this).saves().saveAsHadoopDataset(Engine.node(this), true, Configurations.settingsOf(conf));
    }
}
