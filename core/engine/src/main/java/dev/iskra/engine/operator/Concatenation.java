package dev.iskra.engine.operator;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes each partition of whole partitions of its parents, one after the other, each opened only when it is reached. */
public abstract class Concatenation implements Operator {
    private static final long serialVersionUID = 1;

    /** Partitions {@code from} up to {@code to} of one input. */
    protected record Run(int input, int from, int to) {}

    protected abstract List<Run> runsOf(int partition);

    /** All partitions of the first input, then of the second, and so on. */
    public static Operator union(int[] counts) {
        return new Concatenation() {
            @Override
            protected List<Run> runsOf(int partition) {
                int input = 0;
                int within = partition;
                for (; within >= counts[input]; input++) {
                    within -= counts[input];
                }
                return List.of(new Run(input, within, within + 1));
            }
        };
    }

    /** The same partition of each input, which keeps a partitioning that they share. */
    public static Operator sideBySide(int inputs) {
        return new Concatenation() {
            @Override
            protected List<Run> runsOf(int partition) {
                return IntStream.range(0, inputs)
                        .mapToObj(input -> new Run(input, partition, partition + 1))
                        .toList();
            }
        };
    }

    /** Deals {@code taken} neighbouring partitions, from {@code first} on, evenly into {@code made}. */
    public static Operator merging(int first, int taken, int made) {
        return new Concatenation() {
            @Override
            protected List<Run> runsOf(int partition) {
                int from = (int) ((long) partition * taken / made);
                return List.of(new Run(0, first + from, first + (int) ((partition + 1L) * taken / made)));
            }
        };
    }

    public static Operator ofGroups(int[][] groups) {
        return new Concatenation() {
            @Override
            protected List<Run> runsOf(int partition) {
                return IntStream.of(groups[partition])
                        .mapToObj(member -> new Run(0, member, member + 1))
                        .toList();
            }
        };
    }

    /** The partitions of an input that go into this one. */
    public final List<Integer> partitionsRead(int input, int partition) {
        return runsOf(partition).stream()
                .filter(run -> run.input() == input)
                .flatMap(run -> IntStream.range(run.from(), run.to()).boxed())
                .toList();
    }

    /** Else every task of a long chain of unions would decode the whole chain. */
    @Override
    public final boolean isShared() {
        return true;
    }

    @Override
    public final Cursor open(Inputs inputs, Task task) throws Exception {
        List<Run> runs = runsOf(inputs.partition());
        Run only = runs.size() == 1 ? runs.get(0) : null;
        if (only != null && only.to() - only.from() == 1) {
            return inputs.records(only.input(), only.from());
        }
        return new Cursor() {
            private Cursor current = () -> END;
            private int run;
            private int opened;

            @Override
            public @Nullable Object next() throws Exception {
                Object record = current.next();
                while (record == END && run < runs.size()) {
                    Run parts = runs.get(run);
                    current = inputs.records(parts.input(), parts.from() + opened++);
                    if (parts.from() + opened == parts.to()) {
                        run++;
                        opened = 0;
                    }
                    record = current.next();
                }
                return record;
            }
        };
    }
}
