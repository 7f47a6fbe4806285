package org.apache.spark.rdd;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.interop.ScalaContainers;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.lineage.Outline;
import dev.iskra.engine.operator.ScalaFunctions;
import dev.iskra.engine.pipe.Pipe;
import dev.iskra.engine.sampling.DistinctCounts;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.spark.Dependency;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partition;
import org.apache.spark.Partitioner;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkException;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.internal.Logging;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.resource.ResourceProfile;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import scala.Function1;
import scala.Function2;
import scala.Function3;
import scala.Function4;
import scala.Option;
import scala.PartialFunction;
import scala.Tuple2;
import scala.collection.IterableOnce;
import scala.collection.Iterator;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.math.Ordering;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/**
 * A handle on one node of an application's lineage. A closure may capture it, but a task can only ask it about itself,
 * or read it as the parent of a user's own subclass.
 */
public class RDD<T extends @Nullable Object> implements Serializable, Logging, RddDefaults<T> {
    private static final long serialVersionUID = 1;

    private final transient @Nullable SparkContext context;
    private final transient @Nullable Node node;
    private final int id;

    /** Not a ClassTag, whose classes a Java job need not load. */
    private final Class<?> elementType;

    private final @Nullable Subclass subclass;
    private transient volatile Partition @Nullable [] partitions;
    private transient volatile @Nullable ResourceProfile resources;
    private transient @Nullable Logger logger;

    /** Null on the driver. */
    private transient @Nullable Portrait portrait;

    /** Iskra's own. */
    public RDD(SparkContext context, Node node) {
        this(context, node, Object.class);
    }

    /** Iskra's own. */
    public RDD(SparkContext context, Node node, Class<?> elementType) {
        this.context = context;
        this.node = node;
        this.elementType = elementType;
        id = node.id();
        subclass = null;
        // A step's node is wrapped before its records' class is known, and the job sees the handle that knows it.
        if (!(node.handle() instanceof RDD<?> earlier) || earlier.isProvisional()) {
            node.setHandle(this);
        }
    }

    public RDD(SparkContext context, Seq<Dependency<?>> dependencies, ClassTag<T> tag) {
        this.context = context;
        elementType = tag.runtimeClass();
        subclass = new Subclass(this, dependencies);
        node = subclass.attachTo(context);
        id = node.id();
        node.setHandle(this);
    }

    public RDD(RDD<?> parent, ClassTag<T> tag) {
        this(parent.context(), Dependencies.on(parent), tag);
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> PairRDDFunctions<K, V> rddToPairRDDFunctions(
            RDD<Tuple2<K, V>> rdd, ClassTag<K> keyTag, ClassTag<V> valueTag, @Nullable Ordering<K> ordering) {
        return new PairRDDFunctions<>(rdd, keyTag, valueTag, ordering);
    }

    /** Iskra's own: the RDD by which the job knows a node. */
    public static RDD<?> iskraOf(SparkContext context, Node node) {
        return node.handle() instanceof RDD<?> known ? known : new RDD<>(context, node);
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
        return id;
    }

    public final int getNumPartitions() {
        if (portrait != null) {
            return portrait.partitionCount();
        }
        return subclass != null ? subclass.getAsInt() : iskraNode().partitionCount();
    }

    /** Null in a task, as on Spark. */
    public @Nullable String name() {
        return portrait != null ? null : iskraNode().name();
    }

    public void name_$eq(@Nullable String name) {
        iskraNode().setName(name);
    }

    public RDD<T> setName(@Nullable String name) {
        name_$eq(name);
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
        if (custom() == null) {
            iskraNode().setHandle(this);
        }
        return this;
    }

    public RDD<T> unpersist(boolean blocking) {
        context().iskraDriver().persistence().unpersist(iskraNode());
        return this;
    }

    public StorageLevel getStorageLevel() {
        return portrait != null ? portrait.storageLevel() : iskraNode().storageLevel();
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
        return ClassTag.apply(elementType);
    }

    /** The same RDD, whose actions return arrays of this type. */
    public RDD<T> retag(Class<T> type) {
        return iskraAs(type);
    }

    public RDD<T> retag(ClassTag<T> type) {
        return iskraAs(type.runtimeClass());
    }

    /** Iskra's own: {@link #retag} for any class. */
    public final RDD<T> iskraAs(Class<?> type) {
        return type == elementType ? this : new RDD<>(context(), iskraNode(), type);
    }

    /** Iskra's own: an RDD of records of the same type. */
    public final RDD<T> iskraAlike(Node derived) {
        return new RDD<>(context(), derived, elementType);
    }

    public final Partition[] partitions() {
        if (subclass != null) {
            return subclass.partitions();
        }
        Partition[] known = partitions;
        if (known == null) {
            known = getPartitions();
            partitions = known;
        }
        return known;
    }

    public final Seq<Dependency<?>> dependencies() {
        Subclass custom = custom();
        return custom != null ? custom.dependencies() : getDependencies();
    }

    public final Seq<String> preferredLocations(Partition partition) {
        Subclass custom = custom();
        return custom != null ? custom.preferredLocations(partition) : getPreferredLocations(partition);
    }

    public Option<Partitioner> partitioner() {
        Partitioner known = subclass == null ? iskraPartitioner() : null;
        return known == null ? Option.empty() : Option.apply(known);
    }

    /** Iskra's own: {@link #partitioner} for Java. */
    public final @Nullable Partitioner iskraPartitioner() {
        if (subclass != null) {
            return (Partitioner) subclass.partitioning();
        }
        if (portrait != null) {
            return portrait.partitioner;
        }
        return iskraNode().partitioning() instanceof Partitioner known ? known : null;
    }

    /** In a task it reads a parent; on the driver it runs a job. */
    public final Iterator<T> iterator(Partition partition, @Nullable TaskContext task) {
        return node == null
                ? Computation.read(this, partition, task)
                : CollectionConverters.asScala(toJavaRDD().iterator(partition, task));
    }

    public Iterator<T> compute(Partition partition, TaskContext task) {
        return iterator(partition, task);
    }

    public Partition[] getPartitions() {
        Subclass origin =
                portrait != null ? portrait.origin : (Subclass) iskraNode().origin();
        if (origin != null && subclass == null) {
            return origin.partitions();
        }
        return IntStream.range(0, getNumPartitions())
                .mapToObj(IndexedPartition::new)
                .toArray(Partition[]::new);
    }

    public Seq<Dependency<?>> getDependencies() {
        return subclass != null ? subclass.declared : Dependencies.of(context(), Lineage.asSeen(iskraNode()));
    }

    public Seq<String> getPreferredLocations(Partition partition) {
        return ScalaContainers.seq(subclass != null ? List.of() : iskraNode().hosts(partition.index()));
    }

    /** For subclasses to override. Iskra has no need to call it. */
    public void clearDependencies() {}

    public <U extends @Nullable Object> RDD<U> firstParent(ClassTag<U> type) {
        return parent(0, type);
    }

    @SuppressWarnings("unchecked")
    public <U extends @Nullable Object> RDD<U> parent(int index, ClassTag<U> type) {
        return (RDD<U>) dependencies().apply(index).rdd();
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
        return toJavaRDD().map(ScalaFunctions.of(function)).rdd().retag(type);
    }

    public <U extends @Nullable Object> RDD<U> flatMap(Function1<T, IterableOnce<U>> function, ClassTag<U> type) {
        return toJavaRDD()
                .flatMap(ScalaFunctions.<T, U>expansion(function))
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
        return toJavaRDD().filter(ScalaFunctions.condition(function)).rdd();
    }

    public <U extends @Nullable Object> RDD<U> collect(PartialFunction<T, U> function, ClassTag<U> type) {
        return mapPartitions(PartitionFunctions.collecting(function), false, type);
    }

    public RDD<T> distinct() {
        return toJavaRDD().distinct().rdd();
    }

    public RDD<T> distinct(int numPartitions, @Nullable Ordering<T> unused) {
        return toJavaRDD().distinct(numPartitions).rdd();
    }

    public RDD<T> repartition(int numPartitions, @Nullable Ordering<T> unused) {
        return toJavaRDD().repartition(numPartitions).rdd();
    }

    public RDD<T> coalesce(
            int numPartitions, boolean shuffle, Option<PartitionCoalescer> coalescer, @Nullable Ordering<T> unused) {
        if (coalescer.isEmpty()) {
            return toJavaRDD().coalesce(numPartitions, shuffle).rdd();
        }
        RDD<T> parent = shuffle ? repartition(numPartitions, null) : this;
        return iskraAlike(lineage()
                .layouts()
                .regroup(
                        parent.iskraNode(),
                        PartitionGroup.indexes(coalescer.get().coalesce(numPartitions, parent))));
    }

    public <K extends @Nullable Object> RDD<T> sortBy(
            Function1<T, K> function, boolean ascending, int numPartitions, Ordering<K> ordering, ClassTag<K> type) {
        return toJavaRDD()
                .keyBy(ScalaFunctions.of(function))
                .sortByKey(ordering, ascending, numPartitions)
                .values()
                .rdd()
                .iskraAs(elementType);
    }

    public RDD<Object> glom() {
        Class<?> type = elementType;
        return toJavaRDD()
                .glom()
                .map(records -> ScalaContainers.array(records, type))
                .rdd()
                .iskraAs(ScalaContainers.array(List.of(), type).getClass());
    }

    public <K extends @Nullable Object> RDD<Tuple2<K, scala.collection.Iterable<T>>> groupBy(
            Function1<T, K> function, ClassTag<K> type) {
        return groupBy(function, standardPartitioner(), type, null);
    }

    public <K extends @Nullable Object> RDD<Tuple2<K, scala.collection.Iterable<T>>> groupBy(
            Function1<T, K> function, int numPartitions, ClassTag<K> type) {
        return groupBy(function, new HashPartitioner(numPartitions), type, null);
    }

    public <K extends @Nullable Object> RDD<Tuple2<K, scala.collection.Iterable<T>>> groupBy(
            Function1<T, K> function, Partitioner partitioner, ClassTag<K> type, @Nullable Ordering<K> unused) {
        return rddToPairRDDFunctions(keyBy(function), type, elementClassTag(), null)
                .groupByKey(partitioner);
    }

    public RDD<T> sample(boolean withReplacement, double fraction, long seed) {
        return toJavaRDD().sample(withReplacement, fraction, seed).rdd();
    }

    @SuppressWarnings("unchecked")
    public RDD<T>[] randomSplit(double[] weights, long seed) {
        return (RDD<T>[]) Stream.of(toJavaRDD().randomSplit(weights, seed))
                .map(JavaRDD::rdd)
                .toArray(RDD<?>[]::new);
    }

    public RDD<T> union(RDD<T> other) {
        return toJavaRDD().union(other.toJavaRDD()).rdd();
    }

    public RDD<T> $plus$plus(RDD<T> other) {
        return union(other);
    }

    public RDD<T> intersection(RDD<T> other) {
        return toJavaRDD().intersection(other.toJavaRDD()).rdd();
    }

    public RDD<T> intersection(RDD<T> other, int numPartitions) {
        return intersection(other, new HashPartitioner(numPartitions), null);
    }

    public RDD<T> intersection(RDD<T> other, Partitioner partitioner, @Nullable Ordering<T> unused) {
        return iskraAlike(lineage()
                .byKey()
                .commonKeys(lineage().asKeys(iskraNode()), lineage().asKeys(iskraSibling(other)), partitioner));
    }

    public RDD<T> subtract(RDD<T> other, Partitioner partitioner, @Nullable Ordering<T> unused) {
        return toJavaRDD().subtract(other.toJavaRDD(), partitioner).rdd();
    }

    public RDD<T> subtract(RDD<T> other) {
        return toJavaRDD().subtract(other.toJavaRDD()).rdd();
    }

    public RDD<T> subtract(RDD<T> other, int numPartitions) {
        return toJavaRDD().subtract(other.toJavaRDD(), numPartitions).rdd();
    }

    public <U extends @Nullable Object> RDD<Tuple2<T, U>> cartesian(RDD<U> other, ClassTag<U> type) {
        return toJavaRDD().cartesian(other.toJavaRDD()).rdd();
    }

    public <U extends @Nullable Object> RDD<Tuple2<T, U>> zip(RDD<U> other, ClassTag<U> type) {
        return toJavaRDD().zip(other.toJavaRDD()).rdd();
    }

    public <B extends @Nullable Object, V extends @Nullable Object> RDD<V> zipPartitions(
            RDD<B> second,
            Function2<Iterator<T>, Iterator<B>, Iterator<V>> function,
            ClassTag<B> secondType,
            ClassTag<V> type) {
        return zipPartitions(second, false, function, secondType, type);
    }

    public <B extends @Nullable Object, V extends @Nullable Object> RDD<V> zipPartitions(
            RDD<B> second,
            boolean preservesPartitioning,
            Function2<Iterator<T>, Iterator<B>, Iterator<V>> function,
            ClassTag<B> secondType,
            ClassTag<V> type) {
        return zipped(preservesPartitioning, type, sides -> function.apply(sides.get(0), sides.get(1)), second);
    }

    public <B extends @Nullable Object, C extends @Nullable Object, V extends @Nullable Object> RDD<V> zipPartitions(
            RDD<B> second,
            RDD<C> third,
            Function3<Iterator<T>, Iterator<B>, Iterator<C>, Iterator<V>> function,
            ClassTag<B> secondType,
            ClassTag<C> thirdType,
            ClassTag<V> type) {
        return zipPartitions(second, third, false, function, secondType, thirdType, type);
    }

    public <B extends @Nullable Object, C extends @Nullable Object, V extends @Nullable Object> RDD<V> zipPartitions(
            RDD<B> second,
            RDD<C> third,
            boolean preservesPartitioning,
            Function3<Iterator<T>, Iterator<B>, Iterator<C>, Iterator<V>> function,
            ClassTag<B> secondType,
            ClassTag<C> thirdType,
            ClassTag<V> type) {
        return zipped(
                preservesPartitioning,
                type,
                sides -> function.apply(sides.get(0), sides.get(1), sides.get(2)),
                second,
                third);
    }

    public <
                    B extends @Nullable Object,
                    C extends @Nullable Object,
                    D extends @Nullable Object,
                    V extends @Nullable Object>
            RDD<V> zipPartitions(
                    RDD<B> second,
                    RDD<C> third,
                    RDD<D> fourth,
                    Function4<Iterator<T>, Iterator<B>, Iterator<C>, Iterator<D>, Iterator<V>> function,
                    ClassTag<B> secondType,
                    ClassTag<C> thirdType,
                    ClassTag<D> fourthType,
                    ClassTag<V> type) {
        return zipPartitions(second, third, fourth, false, function, secondType, thirdType, fourthType, type);
    }

    public <
                    B extends @Nullable Object,
                    C extends @Nullable Object,
                    D extends @Nullable Object,
                    V extends @Nullable Object>
            RDD<V> zipPartitions(
                    RDD<B> second,
                    RDD<C> third,
                    RDD<D> fourth,
                    boolean preservesPartitioning,
                    Function4<Iterator<T>, Iterator<B>, Iterator<C>, Iterator<D>, Iterator<V>> function,
                    ClassTag<B> secondType,
                    ClassTag<C> thirdType,
                    ClassTag<D> fourthType,
                    ClassTag<V> type) {
        return zipped(
                preservesPartitioning,
                type,
                sides -> function.apply(sides.get(0), sides.get(1), sides.get(2), sides.get(3)),
                second,
                third,
                fourth);
    }

    public RDD<Tuple2<T, Long>> zipWithIndex() {
        return toJavaRDD().zipWithIndex().rdd();
    }

    public RDD<Tuple2<T, Long>> zipWithUniqueId() {
        return toJavaRDD().zipWithUniqueId().rdd();
    }

    public <K extends @Nullable Object> RDD<Tuple2<K, T>> keyBy(Function1<T, K> function) {
        return toJavaRDD().keyBy(ScalaFunctions.of(function)).rdd();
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

    public RDD<String> pipe(String command, scala.collection.Map<String, String> environment) {
        return toJavaRDD()
                .pipe(Pipe.words(command), CollectionConverters.asJava(environment))
                .rdd()
                .retag(String.class);
    }

    public RDD<String> pipe(
            Seq<String> command,
            scala.collection.Map<String, String> environment,
            @Nullable Function1<Function1<String, BoxedUnit>, BoxedUnit> printHeader,
            @Nullable Function2<T, Function1<String, BoxedUnit>, BoxedUnit> printRecord,
            boolean separateWorkingDir,
            int bufferSize,
            String encoding) {
        JavaRDD<?> lines = printHeader == null && printRecord == null
                ? toJavaRDD()
                : toJavaRDD().mapPartitions(PartitionFunctions.printing(printHeader, printRecord));
        return lines.pipe(
                        CollectionConverters.asJava(command),
                        CollectionConverters.asJava(environment),
                        separateWorkingDir,
                        bufferSize,
                        encoding)
                .rdd()
                .retag(String.class);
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
        return toJavaRDD().reduce((first, second) -> ordering.min(first, second));
    }

    public T max(Ordering<T> ordering) {
        return toJavaRDD().reduce((first, second) -> ordering.max(first, second));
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
        return toJavaRDD().reduce(ScalaFunctions.of(function));
    }

    public T fold(T zeroValue, Function2<T, T, T> function) {
        return toJavaRDD().fold(zeroValue, ScalaFunctions.of(function));
    }

    public <U extends @Nullable Object> U aggregate(
            U zeroValue, Function2<U, T, U> add, Function2<U, U, U> merge, ClassTag<U> type) {
        return toJavaRDD().aggregate(zeroValue, ScalaFunctions.of(add), ScalaFunctions.of(merge));
    }

    public <U extends @Nullable Object> U treeAggregate(
            U zeroValue, Function2<U, T, U> add, Function2<U, U, U> merge, int depth, ClassTag<U> type) {
        return toJavaRDD().treeAggregate(zeroValue, ScalaFunctions.of(add), ScalaFunctions.of(merge), depth);
    }

    public <U extends @Nullable Object> U treeAggregate(
            U zeroValue,
            Function2<U, T, U> add,
            Function2<U, U, U> merge,
            int depth,
            boolean finalAggregateOnExecutor,
            ClassTag<U> type) {
        return toJavaRDD()
                .treeAggregate(
                        zeroValue, ScalaFunctions.of(add), ScalaFunctions.of(merge), depth, finalAggregateOnExecutor);
    }

    public T treeReduce(Function2<T, T, T> function, int depth) {
        return toJavaRDD().treeReduce(ScalaFunctions.of(function), depth);
    }

    public void foreach(Function1<T, BoxedUnit> function) {
        effects(function).count();
    }

    public void foreachPartition(Function1<Iterator<T>, BoxedUnit> function) {
        partitionEffects(function).count();
    }

    public PartialResult<BoundedDouble> countApprox(long timeout, double confidence) {
        return toJavaRDD().countApprox(timeout, confidence);
    }

    public scala.collection.Map<T, Long> countByValue(@Nullable Ordering<T> unused) {
        return Counts.exact(toJavaRDD().countByValue());
    }

    public PartialResult<scala.collection.Map<T, BoundedDouble>> countByValueApprox(
            long timeout, double confidence, @Nullable Ordering<T> unused) {
        return toJavaRDD().countByValueApprox(timeout, confidence).map(Counts::estimated);
    }

    /** A sketch is never sparse, so the second precision has no effect. */
    public long countApproxDistinct(int precision, int sparsePrecision) {
        return countApproxDistinct(DistinctCounts.errorOf(precision));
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

    @Override
    public @Nullable Logger org$apache$spark$internal$Logging$$log_() {
        return logger;
    }

    @Override
    public void org$apache$spark$internal$Logging$$log__$eq(@Nullable Logger made) {
        logger = made;
    }

    /** Counting the result runs the function. */
    final RDD<?> effects(Function1<T, BoxedUnit> function) {
        return toJavaRDD().map(ScalaFunctions.of(function)).rdd();
    }

    final RDD<?> partitionEffects(Function1<Iterator<T>, BoxedUnit> function) {
        return toJavaRDD()
                .<BoxedUnit>mapPartitions(
                        records -> Collections.singleton(function.apply(CollectionConverters.asScala(records)))
                                .iterator())
                .rdd();
    }

    final Lineage lineage() {
        return context().iskraDriver().lineage();
    }

    /** Iskra's own: the node of an RDD that is combined with this one, and so must be of its application. */
    public final Node iskraSibling(RDD<?> other) {
        if (other.context() != context()) {
            throw new IllegalArgumentException("The RDDs belong to different SparkContexts");
        }
        return other.iskraNode();
    }

    final List<Node> withSiblings(RDD<?>... others) {
        List<Node> nodes = new ArrayList<>(List.of(iskraNode()));
        for (RDD<?> other : others) {
            nodes.add(iskraSibling(other));
        }
        return nodes;
    }

    final Partitioner standardPartitioner(RDD<?>... others) {
        return (Partitioner) context().iskraDriver().defaultPartitioning(withSiblings(others), HashPartitioner::new);
    }

    /** Also for another handle on a subclass's node. */
    private @Nullable Subclass custom() {
        return subclass != null ? subclass : (Subclass) iskraNode().custom();
    }

    final <V extends @Nullable Object> RDD<V> zipped(
            boolean keepsKeys, ClassTag<V> type, PartitionFunctions.Zipper<V> zipper, RDD<?>... others) {
        Node zipped = lineage()
                .layouts()
                .zip(withSiblings(others), PartitionFunctions.zipping(others.length + 1, zipper), keepsKeys);
        return new RDD<>(context(), zipped, type.runtimeClass());
    }

    private boolean isProvisional() {
        return elementType == Object.class
                && subclass == null
                && getStorageLevel().equals(StorageLevel.NONE());
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeObject(node == null ? portrait : new Portrait(node, subclass != null));
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        portrait = (Portrait) in.readObject();
    }

    private Object array(List<T> records) {
        return ScalaContainers.array(records, elementType);
    }

    private static <P> P onDriver(@Nullable P part) {
        if (part == null) {
            throw Unchecked.rethrow(new SparkException("An RDD was used inside a function that runs in a task."
                    + " Transformations and actions can only be called on the driver: use a join or a broadcast."));
        }
        return part;
    }
}
