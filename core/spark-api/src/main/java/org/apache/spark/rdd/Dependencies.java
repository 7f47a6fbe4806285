package org.apache.spark.rdd;

import dev.iskra.engine.interop.ScalaContainers;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.lineage.Shuffle;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.Dependency;
import org.apache.spark.NarrowDependency;
import org.apache.spark.OneToOneDependency;
import org.apache.spark.ShuffleDependency;
import org.apache.spark.SparkContext;
import scala.collection.immutable.Seq;

/** Shows a node's inputs as Spark's dependencies. */
final class Dependencies {
    private Dependencies() {}

    static Seq<Dependency<?>> on(RDD<?> parent) {
        return ScalaContainers.seq(List.<Dependency<?>>of(new OneToOneDependency<>(parent)));
    }

    static Seq<Dependency<?>> of(SparkContext context, Node node) {
        List<Dependency<?>> dependencies = new ArrayList<>();
        for (dev.iskra.engine.lineage.Dependency input : node.inputs()) {
            if (input instanceof Shuffle shuffle) {
                dependencies.add(
                        new ShuffleDependency<Object, Object, Object>(parent(context, input), shuffle.partitioning()));
            } else {
                RDD<Object> parent = parent(context, input);
                dependencies.add(
                        node.isAligned()
                                ? new OneToOneDependency<>(parent)
                                : new Rearranged(parent, node, dependencies.size()));
            }
        }
        return ScalaContainers.seq(dependencies);
    }

    @SuppressWarnings("unchecked")
    private static <T> RDD<T> parent(SparkContext context, dev.iskra.engine.lineage.Dependency input) {
        return (RDD<T>) RDD.iskraOf(context, input.parent());
    }

    private static final class Rearranged extends NarrowDependency<Object> {
        private static final long serialVersionUID = 1;
        private final transient Node child;
        private final int input;

        Rearranged(RDD<Object> parent, Node child, int input) {
            super(parent);
            this.child = child;
            this.input = input;
        }

        @Override
        public Seq<Object> getParents(int partition) {
            return ScalaContainers.seq(List.<Object>copyOf(child.partitionsRead(input, partition)));
        }
    }
}
