package org.apache.spark.rdd;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.lineage.Outline;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.spark.Partition;
import org.apache.spark.Partitioner;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkException;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.resource.ResourceProfile;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import scala.Function1;
import scala.Function2;
import scala.Option;
import scala.Tuple2;
import scala.collection.IterableOnce;
import scala.collection.Iterator;
import scala.jdk.javaapi.CollectionConverters;
import scala.math.Ordering;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/** A handle on one node of an application's lineage. A closure may capture it, but a task cannot use it. */
public class RDD<T extends @Nullable Object> implements Serializable {
    private static final long serialVersionUID = 1;

    private final transient @Nullable SparkContext context;
    private final transient @Nullable Node node;
    private final @Nullable ClassTag<T> tag;
    private transient volatile @Nullable ResourceProfile resources;

    /** Iskra's own. */
    public RDD(SparkContext context, Node node) {
        this(context, node, null);
    }

    private RDD(SparkContext context, Node node, @Nullable ClassTag<T> tag) {
        this.context = context;
        this.node = node;
        this.tag = tag;
    }

    /** Iskra's own: the node behind this RDD, for the API's classes in other packages. */
    public Node iskraNode() {
        return onDriver(node);
    }

    public SparkContext context() {
        return onDriver(context);
    }

    public SparkContext sparkContext() {
        return context();
    }

    public int id() {
        return iskraNode().id();
    }

    public final int getNumPartitions() {
        return iskraNode().partitionCount();
    }

    public @Nullable String name() {
        return iskraNode().name();
    }

    public RDD<T> setName(@Nullable String name) {
        iskraNode().setName(name);
        return this;
    }

    public long count() {
        return context().iskraDriver().actions().count(iskraNode());
    }

    public void saveAsTextFile(String path) {
        context().iskraDriver().saves().saveAsTextFile(iskraNode(), path, null);
    }

    public void saveAsTextFile(String path, Class<? extends CompressionCodec> codec) {
        context().iskraDriver().saves().saveAsTextFile(iskraNode(), path, codec);
    }

    public void saveAsObjectFile(String path) {
        context().iskraDriver().saves().saveAsObjectFile(iskraNode(), path);
    }

    public RDD<T> cache() {
        return persist();
    }

    public RDD<T> persist() {
        return persist(StorageLevel.MEMORY_ONLY());
    }

    public RDD<T> persist(StorageLevel level) {
        context().iskraDriver().persistence().persist(iskraNode(), level);
        return this;
    }

    public RDD<T> unpersist(boolean blocking) {
        context().iskraDriver().persistence().unpersist(iskraNode());
        return this;
    }

    public StorageLevel getStorageLevel() {
        return iskraNode().storageLevel();
    }

    public void checkpoint() {
        context().iskraDriver().checkpoints().mark(iskraNode());
    }

    /** As on Spark, it persists the RDD too. */
    public RDD<T> localCheckpoint() {
        context().iskraDriver().checkpoints().markLocal(iskraNode());
        return getStorageLevel().equals(StorageLevel.NONE()) ? persist(StorageLevel.MEMORY_AND_DISK()) : this;
    }

    public boolean isCheckpointed() {
        return context().iskraDriver().checkpoints().isWritten(iskraNode());
    }

    public Option<String> getCheckpointFile() {
        String folder = context().iskraDriver().checkpoints().folderOf(iskraNode());
        return folder == null ? Option.empty() : Option.apply(folder);
    }

    public JavaRDD<T> toJavaRDD() {
        return new JavaRDD<>(this);
    }

    public ClassTag<T> elementClassTag() {
        return tag != null ? tag : ClassTag.apply(Object.class);
    }

    /** The same RDD, whose actions return arrays of this type. */
    public RDD<T> retag(Class<T> type) {
        return retag(ClassTag.<T>apply(type));
    }

    public RDD<T> retag(ClassTag<T> type) {
        return new RDD<>(context(), iskraNode(), type);
    }

    public final Partition[] partitions() {
        return IntStream.range(0, getNumPartitions())
                .mapToObj(IndexedPartition::new)
                .toArray(Partition[]::new);
    }

    public Option<Partitioner> partitioner() {
        return iskraNode().partitioning() instanceof Partitioner partitioner
                ? Option.apply(partitioner)
                : Option.empty();
    }

    public final Iterator<T> iterator(Partition partition, @Nullable TaskContext task) {
        return CollectionConverters.asScala(toJavaRDD().iterator(partition, task));
    }

    public RDD<T> withResources(ResourceProfile profile) {
        if (resources == null) {
            LoggerFactory.getLogger(RDD.class)
                    .warn("The resource profile of {} has no effect: all tasks are scheduled alike.", this);
        }
        resources = profile;
        return this;
    }

    public @Nullable ResourceProfile getResourceProfile() {
        return resources;
    }

    public <U extends @Nullable Object> RDD<U> map(Function1<T, U> function, ClassTag<U> type) {
        return toJavaRDD().<U>map(function::apply).rdd().retag(type);
    }

    public <U extends @Nullable Object> RDD<U> flatMap(Function1<T, IterableOnce<U>> function, ClassTag<U> type) {
        return toJavaRDD()
                .<U>flatMap(record ->
                        CollectionConverters.asJava(function.apply(record).iterator()))
                .rdd()
                .retag(type);
    }

    public <U extends @Nullable Object> RDD<U> mapPartitions(
            Function1<Iterator<T>, Iterator<U>> function, boolean preservesPartitioning, ClassTag<U> type) {
        return toJavaRDD()
                .<U>mapPartitions(
                        records -> CollectionConverters.asJava(function.apply(CollectionConverters.asScala(records))),
                        preservesPartitioning)
                .rdd()
                .retag(type);
    }

    public RDD<T> filter(Function1<T, Object> function) {
        return alike(toJavaRDD().filter(record -> (Boolean) function.apply(record)));
    }

    public RDD<T> distinct() {
        return alike(toJavaRDD().distinct());
    }

    public RDD<T> distinct(int numPartitions, @Nullable Ordering<T> unused) {
        return alike(toJavaRDD().distinct(numPartitions));
    }

    public RDD<T> repartition(int numPartitions, @Nullable Ordering<T> unused) {
        return alike(toJavaRDD().repartition(numPartitions));
    }

    public RDD<T> sample(boolean withReplacement, double fraction, long seed) {
        return alike(toJavaRDD().sample(withReplacement, fraction, seed));
    }

    @SuppressWarnings("unchecked")
    public RDD<T>[] randomSplit(double[] weights, long seed) {
        return (RDD<T>[]) Stream.of(toJavaRDD().randomSplit(weights, seed))
                .map(this::alike)
                .toArray(RDD<?>[]::new);
    }

    public RDD<T> union(RDD<T> other) {
        return alike(toJavaRDD().union(other.toJavaRDD()));
    }

    public RDD<T> intersection(RDD<T> other) {
        return alike(toJavaRDD().intersection(other.toJavaRDD()));
    }

    public RDD<T> subtract(RDD<T> other) {
        return alike(toJavaRDD().subtract(other.toJavaRDD()));
    }

    public RDD<T> subtract(RDD<T> other, int numPartitions) {
        return alike(toJavaRDD().subtract(other.toJavaRDD(), numPartitions));
    }

    public <U extends @Nullable Object> RDD<Tuple2<T, U>> cartesian(RDD<U> other, ClassTag<U> type) {
        return pairs(toJavaRDD().cartesian(other.toJavaRDD()));
    }

    public <U extends @Nullable Object> RDD<Tuple2<T, U>> zip(RDD<U> other, ClassTag<U> type) {
        return pairs(toJavaRDD().zip(other.toJavaRDD()));
    }

    public RDD<Tuple2<T, Long>> zipWithIndex() {
        return pairs(toJavaRDD().zipWithIndex());
    }

    public RDD<Tuple2<T, Long>> zipWithUniqueId() {
        return pairs(toJavaRDD().zipWithUniqueId());
    }

    public <K extends @Nullable Object> RDD<Tuple2<K, T>> keyBy(Function1<T, K> function) {
        return pairs(toJavaRDD().<K>keyBy(function::apply));
    }

    public <U extends @Nullable Object> RDD<U> mapPartitionsWithIndex(
            Function2<Object, Iterator<T>, Iterator<U>> function, boolean preservesPartitioning, ClassTag<U> type) {
        return toJavaRDD()
                .<U>mapPartitionsWithIndex(
                        (index, records) -> CollectionConverters.asJava(
                                function.apply(index, CollectionConverters.asScala(records))),
                        preservesPartitioning)
                .rdd()
                .retag(type);
    }

    public RDD<String> pipe(String command) {
        return toJavaRDD().pipe(command).rdd().retag(String.class);
    }

    public Object collect() {
        return array(toJavaRDD().collect());
    }

    public Object take(int count) {
        return array(toJavaRDD().take(count));
    }

    public Object takeSample(boolean withReplacement, int count, long seed) {
        return array(toJavaRDD().takeSample(withReplacement, count, seed));
    }

    public Object top(int count, Ordering<T> ordering) {
        return array(toJavaRDD().top(count, ordering));
    }

    public Object takeOrdered(int count, Ordering<T> ordering) {
        return array(toJavaRDD().takeOrdered(count, ordering));
    }

    public T min(Ordering<T> ordering) {
        return toJavaRDD().min(ordering);
    }

    public T max(Ordering<T> ordering) {
        return toJavaRDD().max(ordering);
    }

    public T first() {
        return toJavaRDD().first();
    }

    public boolean isEmpty() {
        return toJavaRDD().isEmpty();
    }

    public Iterator<T> toLocalIterator() {
        return CollectionConverters.asScala(toJavaRDD().toLocalIterator());
    }

    public T reduce(Function2<T, T, T> function) {
        return toJavaRDD().reduce(function::apply);
    }

    public T fold(T zeroValue, Function2<T, T, T> function) {
        return toJavaRDD().fold(zeroValue, function::apply);
    }

    public <U extends @Nullable Object> U aggregate(
            U zeroValue, Function2<U, T, U> add, Function2<U, U, U> merge, ClassTag<U> type) {
        return toJavaRDD().aggregate(zeroValue, add::apply, merge::apply);
    }

    public <U extends @Nullable Object> U treeAggregate(
            U zeroValue, Function2<U, T, U> add, Function2<U, U, U> merge, int depth, ClassTag<U> type) {
        return toJavaRDD().treeAggregate(zeroValue, add::apply, merge::apply, depth);
    }

    public T treeReduce(Function2<T, T, T> function, int depth) {
        return toJavaRDD().treeReduce(function::apply, depth);
    }

    public void foreach(Function1<T, BoxedUnit> function) {
        toJavaRDD().foreach(function::apply);
    }

    public void foreachPartition(Function1<Iterator<T>, BoxedUnit> function) {
        toJavaRDD().foreachPartition(records -> function.apply(CollectionConverters.asScala(records)));
    }

    public PartialResult<BoundedDouble> countApprox(long timeout, double confidence) {
        return toJavaRDD().countApprox(timeout, confidence);
    }

    public long countApproxDistinct(double relativeSD) {
        return toJavaRDD().countApproxDistinct(relativeSD);
    }

    public String toDebugString() {
        return Outline.of(iskraNode());
    }

    @Override
    public String toString() {
        return node == null ? "RDD" : Outline.title(node);
    }

    private RDD<T> alike(JavaRDD<T> derived) {
        return new RDD<>(context(), derived.rdd().iskraNode(), tag);
    }

    private static <K extends @Nullable Object, V extends @Nullable Object> RDD<Tuple2<K, V>> pairs(
            JavaPairRDD<K, V> derived) {
        return derived.rdd().retag(ClassTag.<Tuple2<K, V>>apply(Tuple2.class));
    }

    private Object array(List<T> records) {
        Object array = elementClassTag().newArray(records.size());
        for (int i = 0; i < records.size(); i++) {
            Array.set(array, i, records.get(i));
        }
        return array;
    }

    private static <P> P onDriver(@Nullable P part) {
        if (part == null) {
            throw Unchecked.rethrow(new SparkException("An RDD was used inside a function that runs in a task."
                    + " Transformations and actions can only be called on the driver: use a join or a broadcast."));
        }
        return part;
    }
}
