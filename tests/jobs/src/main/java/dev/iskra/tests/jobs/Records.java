package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectInputStream;
import java.io.ObjectOutput;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;
import scala.Tuple3;

/** What survives being parallelized, shuffled and collected: plain values, and Java serialization's contract. */
public final class Records {
    private Records() {}

    @Gives("true")
    public static Object valuesOfChangingTypes(JavaSparkContext context) {
        List<Object> values = Arrays.asList(
                1,
                1L,
                "1",
                null,
                -0.0,
                Float.NaN,
                '\ud800',
                "a\udc00\0é",
                "long ".repeat(40_000),
                new BigDecimal("1.500"),
                Long.MIN_VALUE,
                (byte) -1,
                (short) -1,
                true,
                new Tuple2<>(null, new Tuple3<>(1, 2L, "3")),
                new UUID(1, 2),
                Instant.ofEpochSecond(5, 6),
                TimeUnit.DAYS,
                List.of(1, "a"),
                Map.of("a", 1));
        List<Object> moved = moved(context, values);
        return moved.equals(values) ? true : moved;
    }

    @Gives("[[1, -1], [2], [0.5], [a, null], [[1], []]]")
    public static Object arrays(JavaSparkContext context) {
        List<Object> values = List.of(
                new byte[] {1, -1}, new long[] {2}, new double[] {0.5}, new String[] {"a", null}, new int[][] {{1}, {}
                });
        return Arrays.deepToString(moved(context, values).toArray());
    }

    @Gives("[[c, b, a], {z=1, a=2}, java.lang.UnsupportedOperationException]")
    public static Object collectionsKeepComparatorOrderAndUnmodifiability(JavaSparkContext context) {
        Set<String> reversed = new TreeSet<>(Comparator.reverseOrder());
        reversed.addAll(List.of("a", "b", "c"));
        Map<String, Integer> linked = new LinkedHashMap<>();
        linked.put("z", 1);
        linked.put("a", 2);
        List<Object> moved = moved(context, List.of(reversed, linked, Collections.unmodifiableList(range(2))));
        return List.of(moved.get(0), moved.get(1), thrown(((List<?>) moved.get(2))::clear));
    }

    @Gives("[Hooked 42, External 7, Plain 3 0, true]")
    public static Object hooksAndTransientFields(JavaSparkContext context) {
        List<Object> moved = moved(context, List.of(new Hooked(42), new External(7), new Plain(3), Singleton.INSTANCE));
        return List.of(moved.get(0), moved.get(1), moved.get(2), moved.get(3).equals(Singleton.INSTANCE));
    }

    @Gives("[true, true]")
    public static Object cyclesAndSharedReferences(JavaSparkContext context) {
        Link link = new Link();
        link.next = link;
        Counter shared = new Counter(1);
        List<Object> moved = moved(context, List.of(link, new Tuple2<>(shared, shared)));
        Link cycle = (Link) moved.get(0);
        Tuple2<?, ?> twice = (Tuple2<?, ?>) moved.get(1);
        return List.of(cycle.next.equals(cycle), twice._1().equals(twice._2()));
    }

    @Gives("[Named[name=a, tags=[1]], captured]")
    public static Object recordsAndLambdas(JavaSparkContext context) {
        String text = "captured".strip();
        List<Object> moved =
                moved(context, List.of(new Named("a", List.of(1)), (Supplier<String> & Serializable) () -> text));
        return List.of(moved.get(0), ((Supplier<?>) moved.get(1)).get());
    }

    private static List<Object> moved(JavaSparkContext context, List<Object> values) {
        List<Tuple2<Integer, Object>> numbered = new ArrayList<>();
        values.forEach(value -> numbered.add(new Tuple2<>(numbered.size(), value)));
        return new ArrayList<>(context.parallelizePairs(numbered, 2)
                .groupByKey(3)
                .mapValues(group -> group.iterator().next())
                .sortByKey()
                .values()
                .collect());
    }

    private record Named(String name, List<Integer> tags) implements Serializable {}

    private static final class Link implements Serializable {
        private static final long serialVersionUID = 1;

        Link next;
    }

    private static final class Plain implements Serializable {
        private static final long serialVersionUID = 1;

        final int kept;
        transient int dropped = 5;

        Plain(int kept) {
            this.kept = kept;
        }

        @Override
        public String toString() {
            return "Plain " + kept + " " + dropped;
        }
    }

    private static final class Hooked implements Serializable {
        private static final long serialVersionUID = 1;

        transient int number;

        Hooked(int number) {
            this.number = number;
        }

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.writeInt(number);
        }

        private void readObject(ObjectInputStream in) throws IOException {
            number = in.readInt();
        }

        @Override
        public String toString() {
            return "Hooked " + number;
        }
    }

    private static final class Singleton implements Serializable {
        static final Singleton INSTANCE = new Singleton();
        private static final long serialVersionUID = 1;

        private Object readResolve() {
            return INSTANCE;
        }
    }

    public static final class External implements Externalizable {
        private static final long serialVersionUID = 1;

        private transient int number;

        public External() {}

        External(int number) {
            this.number = number;
        }

        @Override
        public void writeExternal(ObjectOutput out) throws IOException {
            out.writeInt(number);
        }

        @Override
        public void readExternal(ObjectInput in) throws IOException {
            number = in.readInt();
        }

        @Override
        public String toString() {
            return "External " + number;
        }
    }
}
