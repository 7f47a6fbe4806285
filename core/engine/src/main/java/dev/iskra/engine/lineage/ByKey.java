package dev.iskra.engine.lineage;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.operator.Aggregator;
import dev.iskra.engine.operator.Cogroup;
import dev.iskra.engine.operator.NarrowStep;
import dev.iskra.engine.operator.ReduceByKey;
import dev.iskra.engine.operator.ShuffleRead;
import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The transformations that bring equal keys together, beyond the three that have operators of their own. */
public final class ByKey {

    private final Lineage lineage;

    /** Makes a key's rows from its two groups. */
    private interface Rows extends Serializable {
        Iterator<?> of(@Nullable Object key, Collection<?> left, Collection<?> right);
    }

    ByKey(Lineage lineage) {
        this.lineage = lineage;
    }

    public Node partitionBy(Node parent, Partitioning partitioning) {
        return partitioning.equals(parent.partitioning())
                ? parent
                : lineage.keyed(new ShuffleRead(), partitioning, new Shuffle(parent, partitioning, null));
    }

    public Node combine(Node parent, Partitioning partitioning, Aggregator values, Function2<?, ?, ?> mergeCombined) {
        ClosureCheck.require(values);
        ClosureCheck.require(mergeCombined);
        Dependency input = Lineage.placed(parent, partitioning, values);
        Aggregator last = input instanceof Shuffle ? new Aggregator(null, mergeCombined) : values;
        return lineage.keyed(new ReduceByKey(last), partitioning, input);
    }

    public Node cogroup(List<Node> parents, Partitioning partitioning) {
        Dependency[] inputs = parents.stream()
                .map(parent -> Lineage.placed(parent, partitioning, null))
                .toArray(Dependency[]::new);
        return lineage.keyed(new Cogroup(inputs.length), partitioning, inputs);
    }

    /** A side with {@link Optionals} may lack a key, and then the other side's rows are kept all the same. */
    public Node outerJoin(
            Node left,
            Node right,
            Partitioning partitioning,
            @Nullable Optionals leftOptional,
            @Nullable Optionals rightOptional) {
        return rows(left, right, partitioning, matches(leftOptional, rightOptional));
    }

    private static Rows matches(@Nullable Optionals leftOptional, @Nullable Optionals rightOptional) {
        return (key, lefts, rights) -> {
            Collection<?> firsts = leftOptional != null && lefts.isEmpty() ? List.of(leftOptional.absent()) : lefts;
            Collection<?> seconds =
                    rightOptional != null && rights.isEmpty() ? List.of(rightOptional.absent()) : rights;
            Iterator<?> outer = seconds.isEmpty() ? Collections.emptyIterator() : firsts.iterator();
            return new Iterator<Object>() {
                private Iterator<?> inner = Collections.emptyIterator();
                private @Nullable Object first;

                @Override
                public boolean hasNext() {
                    return inner.hasNext() || outer.hasNext();
                }

                @Override
                public Object next() {
                    if (!inner.hasNext()) {
                        first = wrapped(outer.next(), leftOptional, lefts);
                        inner = seconds.iterator();
                    }
                    return pair(key, pair(first, wrapped(inner.next(), rightOptional, rights)));
                }
            };
        };
    }

    public Node subtractByKey(Node left, Node right, Partitioning partitioning) {
        Node rightKeys = lineage.narrow(right, NarrowStep.Kind.MAP_VALUES, Projections.NOTHING, true);
        return rows(
                left,
                rightKeys,
                partitioning,
                (key, lefts, rights) -> rights.isEmpty() ? under(key, lefts.iterator()) : Collections.emptyIterator());
    }

    public Node subtract(Node left, Node right, Partitioning partitioning) {
        // The left side's own partitioning places a pair by its key, not as a whole.
        Partitioning ofRecords =
                partitioning.equals(left.partitioning()) ? new ByKeyOfPair(partitioning) : partitioning;
        return lineage.keys(subtractByKey(lineage.asKeys(left), lineage.asKeys(right), ofRecords));
    }

    /** Takes its parents {@linkplain Lineage#asKeys as keys}. */
    public Node commonKeys(Node left, Node right, Partitioning partitioning) {
        return lineage.keys(rows(
                left,
                right,
                partitioning,
                (key, lefts, rights) ->
                        (lefts.isEmpty() || rights.isEmpty() ? List.of() : List.of(pair(key, null))).iterator()));
    }

    public Node flatMapValues(Node parent, FlatMapFunction<@Nullable Object, ?> function) {
        return lineage.narrow(parent, NarrowStep.Kind.FLAT_MAP, underSameKey(function), true);
    }

    private static FlatMapFunction<Tuple2<?, ?>, Object> underSameKey(FlatMapFunction<@Nullable Object, ?> function) {
        return pair -> under(pair._1(), function.call(pair._2()));
    }

    private static Iterator<Object> under(@Nullable Object key, Iterator<?> values) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return values.hasNext();
            }

            @Override
            public Object next() {
                return pair(key, values.next());
            }
        };
    }

    private Node rows(Node left, Node right, Partitioning partitioning, Rows rows) {
        FlatMapFunction<Tuple2<?, Tuple2<Collection<?>, Collection<?>>>, ?> expand =
                row -> cast(rows.of(row._1(), row._2()._1(), row._2()._2()));
        return lineage.narrow(cogroup(List.of(left, right), partitioning), NarrowStep.Kind.FLAT_MAP, expand, true);
    }

    @SuppressWarnings("unchecked")
    private static Iterator<Object> cast(Iterator<?> rows) {
        return (Iterator<Object>) rows;
    }

    private static @Nullable Object wrapped(@Nullable Object value, @Nullable Optionals optional, Collection<?> group) {
        return optional == null || group.isEmpty() ? value : optional.present(value);
    }

    private static Object pair(@Nullable Object first, @Nullable Object second) {
        return new Tuple2<@Nullable Object, @Nullable Object>(first, second);
    }

    private record ByKeyOfPair(Partitioning ofKeys) implements Partitioning {
        @Override
        public int numPartitions() {
            return ofKeys.numPartitions();
        }

        @Override
        public int getPartition(@Nullable Object pair) {
            return ofKeys.getPartition(((Tuple2<?, ?>) requireNonNull(pair))._1());
        }
    }
}
