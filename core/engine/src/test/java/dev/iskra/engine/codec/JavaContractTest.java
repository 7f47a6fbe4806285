package dev.iskra.engine.codec;

import static dev.iskra.engine.codec.RoundTrip.copy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Externalizable;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInput;
import java.io.ObjectInputStream;
import java.io.ObjectOutput;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.math.BigDecimal;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import scala.Tuple2;
import scala.Tuple3;

/** What Java serialization promises holds, whichever way a value goes. */
class JavaContractTest {
    private static final AtomicInteger CONSTRUCTED = new AtomicInteger();

    static class Box implements Serializable {
        Object content;
        transient int scratch = 7;

        Box() {
            CONSTRUCTED.incrementAndGet();
        }

        static Box of(Object content) {
            Box box = new Box();
            box.content = content;
            return box;
        }
    }

    static class Hooked implements Serializable {
        transient int number;

        private void writeObject(ObjectOutputStream output) throws IOException {
            output.defaultWriteObject();
            output.writeInt(number);
        }

        private void readObject(ObjectInputStream input) throws IOException, ClassNotFoundException {
            input.defaultReadObject();
            number = input.readInt() + 1;
        }
    }

    static class HeirOfHooked extends Hooked {}

    static class Replaced implements Serializable {
        Object writeReplace() {
            return "replacement";
        }
    }

    static class Singleton implements Serializable {
        static final Singleton INSTANCE = new Singleton();

        Object readResolve() {
            return INSTANCE;
        }
    }

    public static class External implements Externalizable {
        String text = "unread";

        @Override
        public void writeExternal(ObjectOutput output) throws IOException {
            output.writeUTF("written");
        }

        @Override
        public void readExternal(ObjectInput input) throws IOException {
            text = input.readUTF();
        }
    }

    static class Plain {
        Object content = "initial";
    }

    static class HeirOfPlain extends Plain implements Serializable {}

    static class Shadowing extends Box {
        @SuppressWarnings("HidingField")
        Object content;
    }

    static class Outer implements Serializable {
        int number;

        class Inner implements Serializable {
            int number() {
                return number;
            }
        }
    }

    static class FinalFields implements Serializable {
        final UUID id = new UUID(1, 2);
        final UUID[] ids = {id};
        final Optional<?>[] none = {};
    }

    static class NamedList extends ArrayList<String> {
        String name;
    }

    private record Point(int x, String label, Object extra) implements Serializable {}

    enum Operation {
        NEGATE {
            @Override
            int apply(int number) {
                return -number;
            }
        },
        KEEP;

        int apply(int number) {
            return number;
        }
    }

    interface Step extends java.util.function.IntUnaryOperator, Serializable {}

    @Test
    void hooksRunAtAnyDepth() throws Exception {
        for (Hooked hooked : List.of(new Hooked(), new HeirOfHooked())) {
            hooked.number = 41;
            assertThat(copies(hooked)).allMatch(copy -> ((Hooked) copy).number == 42);
        }
        assertThat(copies(new Replaced())).containsOnly("replacement");
        assertThat(copies(Singleton.INSTANCE)).containsOnly(Singleton.INSTANCE);
        assertThat(copies(new External())).allMatch(copy -> ((External) copy).text.equals("written"));
    }

    @Test
    void noConstructorRunsAndTransientFieldsStayBehind() throws Exception {
        Box box = Box.of("kept");
        int constructed = CONSTRUCTED.get();

        Box copy = copy(box);

        assertThat(copy.content).isEqualTo("kept");
        assertThat(copy.scratch).isZero();
        assertThat(CONSTRUCTED).hasValue(constructed);
    }

    @Test
    void anAncestorThatIsNotSerializableIsConstructedAnew() throws Exception {
        HeirOfPlain heir = new HeirOfPlain();
        heir.content = "changed";

        assertThat(copy(heir).content).isEqualTo("initial");
    }

    @Test
    void hiddenAndSyntheticFieldsTravel() throws Exception {
        Shadowing shadowing = new Shadowing();
        shadowing.content = "lower";
        ((Box) shadowing).content = "upper";
        Outer outer = new Outer();
        outer.number = 5;

        assertThat(copy(shadowing).content).isEqualTo("lower");
        assertThat(((Box) copy(shadowing)).content).isEqualTo("upper");
        assertThat(copy(outer.new Inner()).number()).isEqualTo(5);
        assertThat(copy(new FinalFields())).usingRecursiveComparison().isEqualTo(new FinalFields());
    }

    @Test
    void recordsEnumsAndScalaObjectsComeBackEqual() throws Exception {
        List<Object> values = List.of(
                new Point(1, null, new Point(2, "inner", 3L)),
                new Point(1, "jdk", Instant.EPOCH),
                Operation.NEGATE,
                Operation.KEEP,
                TimeUnit.DAYS,
                new BigDecimal("0.00"),
                int.class,
                Instant.MIN,
                Duration.ofNanos(-1),
                LocalDateTime.MIN,
                LocalDateTime.MAX,
                Timestamp.from(Instant.ofEpochSecond(-1, 1)),
                scala.None$.MODULE$,
                scala.Option.apply("some"));
        for (Object value : values) {
            assertThat(copies(value)).containsOnly(value);
        }
    }

    @Test
    void lambdasKeepWhatTheyCaptured() throws Exception {
        int addend = CONSTRUCTED.get() + 1;
        Step step = number -> number + addend;

        assertThat(copies(step)).allMatch(copy -> ((Step) copy).applyAsInt(0) == addend);
    }

    @Test
    void cyclesAndSharedReferencesKeepTheirShape() throws Exception {
        for (Object leaf : List.of(new int[1], Box.of(1), new Point(1, "", null), new BitSet(), new ArrayList<>())) {
            Tuple2<?, ?> pair = copy(new Tuple2<>(leaf, new Tuple3<>(1, 2, leaf)));
            assertThat(pair._1()).isSameAs(((Tuple3<?, ?, ?>) pair._2())._3()).isNotSameAs(leaf);

            Box ring = new Box();
            List<Object> members =
                    new ArrayList<>(Stream.generate(Box::new).limit(40).toList());
            members.addAll(List.of(ring, leaf, leaf));
            ring.content = members;
            Box copy = copy(ring);
            List<?> copied = (List<?>) copy.content;
            assertThat(copied.get(40)).isSameAs(copy);
            assertThat(copied.get(41)).isSameAs(copied.get(42));
        }
    }

    @Test
    @SuppressWarnings("JdkObsolete")
    void collectionsKeepTheirClassAndOrder() throws Exception {
        List<String> words = List.of("pear", "Apple", "fig", "kiwi");
        Map<String, Integer> hashed = new HashMap<>();
        Map<String, Integer> linked = new LinkedHashMap<>();
        Map<String, Integer> sorted = new TreeMap<>(Collections.reverseOrder());
        List.of(hashed, linked, sorted).forEach(map -> words.forEach(word -> map.put(word, 1)));
        List<Object> collections = List.of(
                hashed,
                linked,
                sorted,
                words,
                new HashSet<>(words),
                new LinkedHashSet<>(words),
                new LinkedList<>(words),
                new ArrayDeque<>(words),
                new PriorityQueue<>(words),
                Arrays.asList(1, null),
                EnumSet.allOf(Operation.class),
                new EnumMap<>(Map.of(Operation.NEGATE, 1)));
        for (Object collection : collections) {
            assertThat(copies(collection))
                    .allSatisfy(
                            copy -> assertThat(copy).hasSameClassAs(collection).hasToString(collection.toString()));
        }
    }

    @Test
    void collectionsKeepTheirComparatorFieldsAndUnmodifiability() throws Exception {
        Set<String> caseless = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        caseless.add("Fig");
        NamedList named = new NamedList();
        named.name = "fruit";

        assertThat(copies(caseless)).allMatch(copy -> ((Set<?>) copy).contains("FIG"));
        assertThat(copies(named)).allMatch(copy -> ((NamedList) copy).name.equals("fruit"));
        assertThat(copies(Collections.unmodifiableList(new ArrayList<>(List.of(1)))))
                .allSatisfy(copy ->
                        assertThatThrownBy(((List<?>) copy)::clear).isInstanceOf(UnsupportedOperationException.class));
    }

    @Test
    void onlyKryosSettingLetsAnyClassThrough() throws Exception {
        Plain plain = new Plain();
        plain.content = "changed";

        assertThatThrownBy(() -> copy(Box.of(plain)))
                .isInstanceOf(NotSerializableException.class)
                .hasMessageContaining("Plain");
        assertThat(copy(RoundTrip.KRYO, plain).content).isEqualTo("changed");
    }

    @Test
    void underKryosSettingAnyClassMayHoldWhatNeedsJavaSerialization() throws Exception {
        Plain inner = new Plain();
        inner.content = UUID.fromString("00000000-0000-0001-0000-000000000002");
        TreeMap<String, Plain> sorted = new TreeMap<>(Collections.reverseOrder());
        sorted.put("a", inner);
        sorted.put("b", inner);
        Plain outer = new Plain();
        Runnable lambda = (Runnable & Serializable) () -> {};
        outer.content = new Object[] {
            sorted, List.of(inner), Collections.unmodifiableSet(new TreeSet<>(List.of(2, 1))), lambda, outer
        };

        Plain copied = copy(RoundTrip.KRYO, outer);

        Object[] parts = (Object[]) copied.content;
        TreeMap<?, ?> map = (TreeMap<?, ?>) parts[0];
        assertThat(map.firstKey()).isEqualTo("b");
        assertThat(((Plain) map.get("a")).content).isEqualTo(inner.content);
        assertThat(((List<?>) parts[1]).get(0)).isSameAs(map.get("b"));
        assertThat((Set<?>) parts[2]).isUnmodifiable().hasToString("[1, 2]");
        assertThat(parts[3]).isInstanceOf(Runnable.class);
        assertThat(parts[4]).isSameAs(copied);
    }

    @Test
    void aHashMapIteratesAsItWouldAfterJavaSerialization() throws Exception {
        Map<Integer, Integer> map = new HashMap<>();
        for (int i = 1; i < 100; i++) {
            map.put(i * 13, i);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new ObjectOutputStream(bytes).writeObject(map);
            Object byJava = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();

            assertThat(copy(map)).hasToString(byJava.toString());
        }
    }

    /** The value's copies when it travels alone, and in a field, a tuple, an array and a list. */
    private static List<Object> copies(Object value) throws Exception {
        return List.of(
                copy(value),
                copy(Box.of(value)).content,
                copy(new Tuple2<>(1, value))._2(),
                copy(new Object[] {value})[0],
                copy(new ArrayList<>(List.of(value, value))).get(1));
    }
}
