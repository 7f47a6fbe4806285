package dev.iskra.engine.lineage;

import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.operator.Concatenation;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Pairings;
import dev.iskra.engine.operator.Positional;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** The transformations that rearrange whole partitions, or move records with no regard to their keys. */
public final class Layouts {
    private final Lineage lineage;

    Layouts(Lineage lineage) {
        this.lineage = lineage;
    }

    /** Takes one parent or more. */
    public Node union(List<Node> parents) {
        List<Node> filled =
                parents.stream().filter(parent -> parent.partitionCount() > 0).toList();
        Partitioning shared = filled.isEmpty() ? null : filled.get(0).partitioning();
        if (shared != null && filled.stream().allMatch(parent -> shared.equals(parent.partitioning()))) {
            return lineage.keyed(Concatenation.sideBySide(filled.size()), shared, Lineage.narrowTo(filled));
        }
        int[] counts = parents.stream().mapToInt(Node::partitionCount).toArray();
        return lineage.rearranged(
                Concatenation.union(counts), Arrays.stream(counts).reduce(0, Math::addExact), parents);
    }

    public Node coalesce(Node parent, int wanted) {
        requirePositive(wanted);
        int made = Math.min(wanted, parent.partitionCount());
        return lineage.rearranged(Concatenation.merging(0, parent.partitionCount(), made), made, List.of(parent));
    }

    /** Keeps the partitions {@code from} up to {@code to}. */
    public Node select(Node parent, int from, int to) {
        return lineage.rearranged(Concatenation.merging(from, to - from, to - from), to - from, List.of(parent));
    }

    public Node repartition(Node parent, Partitioning byHash) {
        requirePositive(byHash.numPartitions());
        Node dealt = lineage.step(parent, Positional.dealt(byHash.numPartitions()), false);
        return lineage.values(lineage.byKey().partitionBy(dealt, byHash));
    }

    public Node cartesian(Node left, Node right) {
        int count = Math.multiplyExact(left.partitionCount(), right.partitionCount());
        return lineage.rearranged(Pairings.cartesian(right.partitionCount()), count, List.of(left, right));
    }

    /** Runs an operator over the same partition of both. */
    public Node zip(Node left, Node right, Operator operator) {
        return zip(List.of(left, right), operator, false);
    }

    /** {@code keepsKeys} says that each pair is where the first parent's partitioning would put it. */
    public Node zip(List<Node> parents, Operator operator, boolean keepsKeys) {
        ClosureCheck.require(operator);
        Node first = parents.get(0);
        for (Node other : parents) {
            if (other.partitionCount() != first.partitionCount()) {
                throw new IllegalArgumentException("Can't zip RDDs with unequal numbers of partitions: "
                        + first.partitionCount() + " and " + other.partitionCount());
            }
        }
        return lineage.aligned(operator, parents, keepsKeys ? first.partitioning() : null);
    }

    /** Makes a partition of each group of the parent's. */
    public Node regroup(Node parent, int[][] groups) {
        return lineage.rearranged(Concatenation.ofGroups(groups), groups.length, List.of(parent));
    }

    public Node withUniqueIds(Node parent) {
        long[] firsts = LongStream.range(0, parent.partitionCount()).toArray();
        return lineage.step(parent, Positional.numbered(firsts, firsts.length), false);
    }

    private static void requirePositive(int partitions) {
        if (partitions < 1) {
            throw new IllegalArgumentException("Number of partitions (" + partitions + ") must be positive.");
        }
    }
}
