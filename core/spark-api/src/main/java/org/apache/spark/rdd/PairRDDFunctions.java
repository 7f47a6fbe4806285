package org.apache.spark.rdd;

import dev.iskra.driver.Sampling;
import dev.iskra.engine.interop.ScalaContainers;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.lineage.Optionals;
import dev.iskra.engine.operator.ScalaFunctions;
import dev.iskra.engine.sampling.DistinctCounts;
import dev.iskra.engine.sampling.Strata;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.serializer.Serializer;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Function2;
import scala.Option;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple4;
import scala.collection.IterableOnce;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.math.Ordering;
import scala.reflect.ClassTag;

/** What an RDD of keys with values can do in Scala. */
public class PairRDDFunctions<K extends @Nullable Object, V extends @Nullable Object>
        implements PairSaves, PairDefaults, Serializable {
    private static final long serialVersionUID = 1;
    final JavaPairRDD<K, V> pairs;

    public PairRDDFunctions(
            RDD<Tuple2<K, V>> rdd, ClassTag<K> keyTag, ClassTag<V> valueTag, @Nullable Ordering<K> unused) {
        pairs = new JavaPairRDD<>(rdd, keyTag, valueTag);
    }

    public RDD<K> keys() {
        return pairs.keys().rdd();
    }

    public RDD<V> values() {
        return pairs.values().rdd();
    }

    public <U extends @Nullable Object> RDD<Tuple2<K, U>> mapValues(Function1<V, U> function) {
        return pairs.mapValues(ScalaFunctions.of(function)).rdd();
    }

    public <U extends @Nullable Object> RDD<Tuple2<K, U>> flatMapValues(Function1<V, IterableOnce<U>> function) {
        return pairs.<U>flatMapValues(value ->
                        CollectionConverters.asJava(function.apply(value).iterator()))
                .rdd();
    }

    public RDD<Tuple2<K, V>> partitionBy(Partitioner partitioner) {
        return pairs.partitionBy(partitioner).rdd();
    }

    public RDD<Tuple2<K, V>> reduceByKey(Function2<V, V, V> function) {
        return reduceByKey(standard(), function);
    }

    public RDD<Tuple2<K, V>> reduceByKey(Function2<V, V, V> function, int numPartitions) {
        return reduceByKey(new HashPartitioner(numPartitions), function);
    }

    public RDD<Tuple2<K, V>> reduceByKey(Partitioner partitioner, Function2<V, V, V> function) {
        return pairs.reduceByKey(partitioner, ScalaFunctions.of(function)).rdd();
    }

    public RDD<Tuple2<K, V>> foldByKey(V zeroValue, Function2<V, V, V> function) {
        return foldByKey(zeroValue, standard(), function);
    }

    public RDD<Tuple2<K, V>> foldByKey(V zeroValue, int numPartitions, Function2<V, V, V> function) {
        return foldByKey(zeroValue, new HashPartitioner(numPartitions), function);
    }

    public RDD<Tuple2<K, V>> foldByKey(V zeroValue, Partitioner partitioner, Function2<V, V, V> function) {
        return pairs.foldByKey(zeroValue, partitioner, ScalaFunctions.of(function))
                .rdd();
    }

    public <U extends @Nullable Object> RDD<Tuple2<K, U>> aggregateByKey(
            U zeroValue, Function2<U, V, U> add, Function2<U, U, U> merge, ClassTag<U> tag) {
        return aggregateByKey(zeroValue, standard(), add, merge, tag);
    }

    public <U extends @Nullable Object> RDD<Tuple2<K, U>> aggregateByKey(
            U zeroValue, int numPartitions, Function2<U, V, U> add, Function2<U, U, U> merge, ClassTag<U> tag) {
        return aggregateByKey(zeroValue, new HashPartitioner(numPartitions), add, merge, tag);
    }

    public <U extends @Nullable Object> RDD<Tuple2<K, U>> aggregateByKey(
            U zeroValue, Partitioner partitioner, Function2<U, V, U> add, Function2<U, U, U> merge, ClassTag<U> tag) {
        return pairs.aggregateByKey(zeroValue, partitioner, ScalaFunctions.of(add), ScalaFunctions.of(merge))
                .rdd();
    }

    public <C extends @Nullable Object> RDD<Tuple2<K, C>> combineByKey(
            Function1<V, C> create, Function2<C, V, C> add, Function2<C, C, C> merge) {
        return combineByKey(create, add, merge, standard(), true, null);
    }

    public <C extends @Nullable Object> RDD<Tuple2<K, C>> combineByKey(
            Function1<V, C> create, Function2<C, V, C> add, Function2<C, C, C> merge, int numPartitions) {
        return combineByKey(create, add, merge, new HashPartitioner(numPartitions), true, null);
    }

    public <C extends @Nullable Object> RDD<Tuple2<K, C>> combineByKey(
            Function1<V, C> create,
            Function2<C, V, C> add,
            Function2<C, C, C> merge,
            Partitioner partitioner,
            boolean mapSideCombine,
            @Nullable Serializer serializer) {
        return pairs.combineByKey(
                        ScalaFunctions.of(create),
                        ScalaFunctions.of(add),
                        ScalaFunctions.of(merge),
                        partitioner,
                        mapSideCombine,
                        serializer)
                .rdd();
    }

    public <C extends @Nullable Object> RDD<Tuple2<K, C>> combineByKeyWithClassTag(
            Function1<V, C> create, Function2<C, V, C> add, Function2<C, C, C> merge, ClassTag<C> tag) {
        return combineByKey(create, add, merge);
    }

    public <C extends @Nullable Object> RDD<Tuple2<K, C>> combineByKeyWithClassTag(
            Function1<V, C> create,
            Function2<C, V, C> add,
            Function2<C, C, C> merge,
            int numPartitions,
            ClassTag<C> tag) {
        return combineByKey(create, add, merge, numPartitions);
    }

    public <C extends @Nullable Object> RDD<Tuple2<K, C>> combineByKeyWithClassTag(
            Function1<V, C> create,
            Function2<C, V, C> add,
            Function2<C, C, C> merge,
            Partitioner partitioner,
            boolean mapSideCombine,
            @Nullable Serializer serializer,
            ClassTag<C> tag) {
        return combineByKey(create, add, merge, partitioner, mapSideCombine, serializer);
    }

    public RDD<Tuple2<K, scala.collection.Iterable<V>>> groupByKey() {
        return groupByKey(standard());
    }

    public RDD<Tuple2<K, scala.collection.Iterable<V>>> groupByKey(int numPartitions) {
        return groupByKey(new HashPartitioner(numPartitions));
    }

    public RDD<Tuple2<K, scala.collection.Iterable<V>>> groupByKey(Partitioner partitioner) {
        return grouped(lineage().groupByKey(node(), partitioner));
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, Tuple2<V, W>>> join(RDD<Tuple2<K, W>> other) {
        return join(other, standard(other));
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, Tuple2<V, W>>> join(RDD<Tuple2<K, W>> other, int numPartitions) {
        return join(other, new HashPartitioner(numPartitions));
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, Tuple2<V, W>>> join(
            RDD<Tuple2<K, W>> other, Partitioner partitioner) {
        return derived(lineage().join(node(), rdd().iskraSibling(other), partitioner));
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, Tuple2<V, Option<W>>>> leftOuterJoin(RDD<Tuple2<K, W>> other) {
        return leftOuterJoin(other, standard(other));
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, Tuple2<V, Option<W>>>> leftOuterJoin(
            RDD<Tuple2<K, W>> other, int numPartitions) {
        return leftOuterJoin(other, new HashPartitioner(numPartitions));
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, Tuple2<V, Option<W>>>> leftOuterJoin(
            RDD<Tuple2<K, W>> other, Partitioner partitioner) {
        return derived(
                lineage().byKey().outerJoin(node(), rdd().iskraSibling(other), partitioner, null, Optionals.SCALA));
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, Tuple2<Option<V>, W>>> rightOuterJoin(RDD<Tuple2<K, W>> other) {
        return rightOuterJoin(other, standard(other));
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, Tuple2<Option<V>, W>>> rightOuterJoin(
            RDD<Tuple2<K, W>> other, int numPartitions) {
        return rightOuterJoin(other, new HashPartitioner(numPartitions));
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, Tuple2<Option<V>, W>>> rightOuterJoin(
            RDD<Tuple2<K, W>> other, Partitioner partitioner) {
        return derived(
                lineage().byKey().outerJoin(node(), rdd().iskraSibling(other), partitioner, Optionals.SCALA, null));
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, Tuple2<Option<V>, Option<W>>>> fullOuterJoin(
            RDD<Tuple2<K, W>> other) {
        return fullOuterJoin(other, standard(other));
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, Tuple2<Option<V>, Option<W>>>> fullOuterJoin(
            RDD<Tuple2<K, W>> other, int numPartitions) {
        return fullOuterJoin(other, new HashPartitioner(numPartitions));
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, Tuple2<Option<V>, Option<W>>>> fullOuterJoin(
            RDD<Tuple2<K, W>> other, Partitioner partitioner) {
        return derived(lineage()
                .byKey()
                .outerJoin(node(), rdd().iskraSibling(other), partitioner, Optionals.SCALA, Optionals.SCALA));
    }

    public <W1 extends @Nullable Object>
            RDD<Tuple2<K, Tuple2<scala.collection.Iterable<V>, scala.collection.Iterable<W1>>>> cogroup(
                    RDD<Tuple2<K, W1>> other1) {
        return cogroup(other1, standard(other1));
    }

    public <W1 extends @Nullable Object>
            RDD<Tuple2<K, Tuple2<scala.collection.Iterable<V>, scala.collection.Iterable<W1>>>> cogroup(
                    RDD<Tuple2<K, W1>> other1, int numPartitions) {
        return cogroup(other1, new HashPartitioner(numPartitions));
    }

    public <W1 extends @Nullable Object>
            RDD<Tuple2<K, Tuple2<scala.collection.Iterable<V>, scala.collection.Iterable<W1>>>> cogroup(
                    RDD<Tuple2<K, W1>> other1, Partitioner partitioner) {
        return cogrouped(partitioner, other1);
    }

    public <W1 extends @Nullable Object>
            RDD<Tuple2<K, Tuple2<scala.collection.Iterable<V>, scala.collection.Iterable<W1>>>> groupWith(
                    RDD<Tuple2<K, W1>> other1) {
        return cogroup(other1);
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object>
            RDD<
                            Tuple2<
                                    K,
                                    Tuple3<
                                            scala.collection.Iterable<V>,
                                            scala.collection.Iterable<W1>,
                                            scala.collection.Iterable<W2>>>>
                    cogroup(RDD<Tuple2<K, W1>> other1, RDD<Tuple2<K, W2>> other2) {
        return cogroup(other1, other2, standard(other1, other2));
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object>
            RDD<
                            Tuple2<
                                    K,
                                    Tuple3<
                                            scala.collection.Iterable<V>,
                                            scala.collection.Iterable<W1>,
                                            scala.collection.Iterable<W2>>>>
                    cogroup(RDD<Tuple2<K, W1>> other1, RDD<Tuple2<K, W2>> other2, int numPartitions) {
        return cogroup(other1, other2, new HashPartitioner(numPartitions));
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object>
            RDD<
                            Tuple2<
                                    K,
                                    Tuple3<
                                            scala.collection.Iterable<V>,
                                            scala.collection.Iterable<W1>,
                                            scala.collection.Iterable<W2>>>>
                    cogroup(RDD<Tuple2<K, W1>> other1, RDD<Tuple2<K, W2>> other2, Partitioner partitioner) {
        return cogrouped(partitioner, other1, other2);
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object>
            RDD<
                            Tuple2<
                                    K,
                                    Tuple3<
                                            scala.collection.Iterable<V>,
                                            scala.collection.Iterable<W1>,
                                            scala.collection.Iterable<W2>>>>
                    groupWith(RDD<Tuple2<K, W1>> other1, RDD<Tuple2<K, W2>> other2) {
        return cogroup(other1, other2);
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object, W3 extends @Nullable Object>
            RDD<
                            Tuple2<
                                    K,
                                    Tuple4<
                                            scala.collection.Iterable<V>,
                                            scala.collection.Iterable<W1>,
                                            scala.collection.Iterable<W2>,
                                            scala.collection.Iterable<W3>>>>
                    cogroup(RDD<Tuple2<K, W1>> other1, RDD<Tuple2<K, W2>> other2, RDD<Tuple2<K, W3>> other3) {
        return cogroup(other1, other2, other3, standard(other1, other2, other3));
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object, W3 extends @Nullable Object>
            RDD<
                            Tuple2<
                                    K,
                                    Tuple4<
                                            scala.collection.Iterable<V>,
                                            scala.collection.Iterable<W1>,
                                            scala.collection.Iterable<W2>,
                                            scala.collection.Iterable<W3>>>>
                    cogroup(
                            RDD<Tuple2<K, W1>> other1,
                            RDD<Tuple2<K, W2>> other2,
                            RDD<Tuple2<K, W3>> other3,
                            int numPartitions) {
        return cogroup(other1, other2, other3, new HashPartitioner(numPartitions));
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object, W3 extends @Nullable Object>
            RDD<
                            Tuple2<
                                    K,
                                    Tuple4<
                                            scala.collection.Iterable<V>,
                                            scala.collection.Iterable<W1>,
                                            scala.collection.Iterable<W2>,
                                            scala.collection.Iterable<W3>>>>
                    cogroup(
                            RDD<Tuple2<K, W1>> other1,
                            RDD<Tuple2<K, W2>> other2,
                            RDD<Tuple2<K, W3>> other3,
                            Partitioner partitioner) {
        return cogrouped(partitioner, other1, other2, other3);
    }

    public <W1 extends @Nullable Object, W2 extends @Nullable Object, W3 extends @Nullable Object>
            RDD<
                            Tuple2<
                                    K,
                                    Tuple4<
                                            scala.collection.Iterable<V>,
                                            scala.collection.Iterable<W1>,
                                            scala.collection.Iterable<W2>,
                                            scala.collection.Iterable<W3>>>>
                    groupWith(RDD<Tuple2<K, W1>> other1, RDD<Tuple2<K, W2>> other2, RDD<Tuple2<K, W3>> other3) {
        return cogroup(other1, other2, other3);
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, V>> subtractByKey(RDD<Tuple2<K, W>> other, ClassTag<W> tag) {
        return pairs.subtractByKey(JavaPairRDD.fromJavaRDD(other.toJavaRDD())).rdd();
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, V>> subtractByKey(
            RDD<Tuple2<K, W>> other, int numPartitions, ClassTag<W> tag) {
        return pairs.subtractByKey(JavaPairRDD.fromJavaRDD(other.toJavaRDD()), numPartitions)
                .rdd();
    }

    public <W extends @Nullable Object> RDD<Tuple2<K, V>> subtractByKey(
            RDD<Tuple2<K, W>> other, Partitioner partitioner, ClassTag<W> tag) {
        return pairs.subtractByKey(JavaPairRDD.fromJavaRDD(other.toJavaRDD()), partitioner)
                .rdd();
    }

    public RDD<Tuple2<K, V>> sampleByKey(
            boolean withReplacement, scala.collection.Map<K, Double> fractions, long seed) {
        return rdd().iskraAlike(sampling().byKey(node(), withReplacement, strata(fractions), seed));
    }

    public RDD<Tuple2<K, V>> sampleByKeyExact(
            boolean withReplacement, scala.collection.Map<K, Double> fractions, long seed) {
        return rdd().iskraAlike(sampling().exactlyByKey(node(), withReplacement, strata(fractions), seed));
    }

    public RDD<Tuple2<K, Long>> countApproxDistinctByKey(double relativeSD) {
        return countApproxDistinctByKey(relativeSD, standard());
    }

    public RDD<Tuple2<K, Long>> countApproxDistinctByKey(double relativeSD, int numPartitions) {
        return countApproxDistinctByKey(relativeSD, new HashPartitioner(numPartitions));
    }

    public RDD<Tuple2<K, Long>> countApproxDistinctByKey(double relativeSD, Partitioner partitioner) {
        return pairs.countApproxDistinctByKey(relativeSD, partitioner).rdd();
    }

    /** A sketch is never sparse, so the second precision has no effect. */
    public RDD<Tuple2<K, Long>> countApproxDistinctByKey(int precision, int sparsePrecision, Partitioner partitioner) {
        return countApproxDistinctByKey(DistinctCounts.errorOf(precision), partitioner);
    }

    public scala.collection.Map<K, V> collectAsMap() {
        return ScalaContainers.mutableMap(pairs.collect());
    }

    public scala.collection.Map<K, V> reduceByKeyLocally(Function2<V, V, V> function) {
        return CollectionConverters.asScala(pairs.reduceByKeyLocally(ScalaFunctions.of(function)));
    }

    public scala.collection.Map<K, Long> countByKey() {
        return Counts.exact(pairs.countByKey());
    }

    public PartialResult<scala.collection.Map<K, BoundedDouble>> countByKeyApprox(long timeout, double confidence) {
        return keys().countByValueApprox(timeout, confidence, null);
    }

    public Seq<V> lookup(K key) {
        List<V> values = pairs.lookup(key);
        return rdd().partitioner().isDefined() ? ScalaContainers.seq(values) : ScalaContainers.arraySeq(values);
    }

    private RDD<Tuple2<K, V>> rdd() {
        return pairs.rdd();
    }

    private Sampling sampling() {
        return new Sampling(rdd().context().iskraDriver());
    }

    /** Only a map that may have a default goes to the tasks itself. */
    @SuppressWarnings("unchecked")
    private static <K extends @Nullable Object> Strata strata(scala.collection.Map<K, Double> fractions) {
        String type = fractions.getClass().getName();
        boolean hasNoDefault = !(fractions instanceof Serializable)
                || type.matches("scala\\.collection\\.(im)?mutable\\.(Map\\$Map\\d|(Linked)?HashMap|TreeMap)");
        return new Strata(
                CollectionConverters.asJava(fractions), hasNoDefault ? null : key -> fractions.apply((K) key));
    }

    private Node node() {
        return rdd().iskraNode();
    }

    private Lineage lineage() {
        return rdd().lineage();
    }

    private Partitioner standard(RDD<?>... others) {
        return rdd().standardPartitioner(others);
    }

    private <G> RDD<Tuple2<K, G>> cogrouped(Partitioner partitioner, RDD<?>... others) {
        return grouped(lineage().byKey().cogroup(rdd().withSiblings(others), partitioner));
    }

    private <G> RDD<Tuple2<K, G>> grouped(Node groups) {
        return derived(lineage().groupsForScala(groups));
    }

    private <U extends @Nullable Object> RDD<Tuple2<K, U>> derived(Node node) {
        return new RDD<>(rdd().context(), node, Tuple2.class);
    }
}
