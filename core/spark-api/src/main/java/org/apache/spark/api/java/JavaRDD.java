package org.apache.spark.api.java;

import dev.iskra.driver.Sampling;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.NarrowStep;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.rdd.RDD;
import org.apache.spark.resource.ResourceProfile;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.reflect.ClassTag;

/** An RDD of any records. */
public class JavaRDD<T extends @Nullable Object> extends AbstractJavaRDDLike<T, JavaRDD<T>> {
    private static final long serialVersionUID = 1;

    private final RDD<T> rdd;
    private final @Nullable ClassTag<T> classTag;

    /** Iskra's own. */
    public JavaRDD(RDD<T> rdd) {
        this(rdd, null);
    }

    public JavaRDD(RDD<T> rdd, @Nullable ClassTag<T> classTag) {
        this.rdd = rdd;
        this.classTag = classTag;
    }

    public static <T extends @Nullable Object> JavaRDD<T> fromRDD(RDD<T> rdd, ClassTag<T> classTag) {
        return new JavaRDD<>(rdd, classTag);
    }

    public static <T extends @Nullable Object> RDD<T> toRDD(JavaRDD<T> rdd) {
        return rdd.rdd();
    }

    @Override
    public RDD<T> rdd() {
        return rdd;
    }

    @Override
    public JavaRDD<T> wrapRDD(RDD<T> other) {
        return new JavaRDD<>(other, classTag);
    }

    @Override
    public ClassTag<T> classTag() {
        return classTag != null ? classTag : rdd.elementClassTag();
    }

    public JavaRDD<T> cache() {
        return wrapRDD(rdd.cache());
    }

    public JavaRDD<T> persist(StorageLevel level) {
        return wrapRDD(rdd.persist(level));
    }

    public JavaRDD<T> unpersist() {
        return unpersist(false);
    }

    public JavaRDD<T> unpersist(boolean blocking) {
        return wrapRDD(rdd.unpersist(blocking));
    }

    public JavaRDD<T> filter(Function<T, Boolean> function) {
        return alike(Engine.narrow(this, NarrowStep.Kind.FILTER, function, true).iskraNode());
    }

    public JavaRDD<T> distinct() {
        return distinct(getNumPartitions());
    }

    public JavaRDD<T> distinct(int numPartitions) {
        return alike(Engine.distinct(this, numPartitions).iskraNode());
    }

    public JavaRDD<T> setName(String name) {
        return wrapRDD(rdd.setName(name));
    }

    public JavaRDD<T> coalesce(int numPartitions) {
        return alike(Engine.lineage(this).layouts().coalesce(Engine.node(this), numPartitions));
    }

    public JavaRDD<T> coalesce(int numPartitions, boolean shuffle) {
        return shuffle ? repartition(numPartitions) : coalesce(numPartitions);
    }

    public JavaRDD<T> repartition(int numPartitions) {
        return alike(Engine.lineage(this).layouts().repartition(Engine.node(this), new HashPartitioner(numPartitions)));
    }

    public JavaRDD<T> union(JavaRDD<T> other) {
        return alike(Engine.union(this, other).iskraNode());
    }

    public JavaRDD<T> intersection(JavaRDD<T> other) {
        Lineage lineage = Engine.lineage(this);
        JavaRDD<?> left = Engine.plain(this, lineage.asKeys(Engine.node(this)));
        JavaRDD<?> right = Engine.plain(this, lineage.asKeys(Engine.sibling(this, other)));
        return alike(lineage.byKey()
                .commonKeys(Engine.node(left), Engine.node(right), Engine.defaultPartitioning(left, right)));
    }

    public JavaRDD<T> subtract(JavaRDD<T> other) {
        return subtract(other, Engine.ownPartitioner(this));
    }

    public JavaRDD<T> subtract(JavaRDD<T> other, int numPartitions) {
        return subtract(other, new HashPartitioner(numPartitions));
    }

    public JavaRDD<T> subtract(JavaRDD<T> other, Partitioner partitioner) {
        return alike(
                Engine.lineage(this).byKey().subtract(Engine.node(this), Engine.sibling(this, other), partitioner));
    }

    public <S> JavaRDD<T> sortBy(Function<T, S> function, boolean ascending, int numPartitions) {
        return alike(
                Engine.node(keyBy(function).sortByKey(ascending, numPartitions).values()));
    }

    public JavaRDD<T> sample(boolean withReplacement, double fraction) {
        return sample(withReplacement, fraction, Sampling.newSeed());
    }

    public JavaRDD<T> sample(boolean withReplacement, double fraction, long seed) {
        return alike(Engine.sampling(this).sample(Engine.node(this), withReplacement, fraction, seed));
    }

    public JavaRDD<T>[] randomSplit(double[] weights) {
        return randomSplit(weights, Sampling.newSeed());
    }

    public JavaRDD<T>[] randomSplit(double[] weights, long seed) {
        return Engine.typed(Engine.sampling(this).split(Engine.node(this), weights, seed).stream()
                .map(part -> alike(part))
                .toArray(JavaRDD<?>[]::new));
    }

    public JavaRDD<T> withResources(ResourceProfile profile) {
        return wrapRDD(rdd.withResources(profile));
    }

    public @Nullable ResourceProfile getResourceProfile() {
        return rdd.getResourceProfile();
    }

    @Override
    public String toString() {
        return rdd.toString();
    }

    private JavaRDD<T> alike(Node node) {
        return wrapRDD(rdd.iskraAlike(node));
    }
}
