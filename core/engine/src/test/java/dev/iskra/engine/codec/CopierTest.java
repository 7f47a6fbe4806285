package dev.iskra.engine.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import scala.Tuple2;
import scala.Tuple3;

class CopierTest {
    private final int[] model = {42};
    private final Copier copier = new Copier(RoundTrip.JAVA.encoder(), RoundTrip.JAVA.decoder(), model::equals);

    static class Base implements Serializable {
        long count = 1;
        boolean flag = true;
    }

    static final class Thing extends Base {
        final double weight;
        Object first;
        Object second;
        transient Object helper;

        Thing(double weight) {
            this.weight = weight;
        }
    }

    record Holder(int[] numbers) implements Serializable {}

    @Test
    void copiesFieldsAndKeepsCyclesAndSharedReferences() throws Exception {
        Thing thing = new Thing(0.5);
        thing.count = 7;
        List<Object> parts = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            parts.add(new int[] {i});
        }
        parts.add(thing);
        thing.first = parts;
        thing.second = parts.get(19);

        Thing copy = (Thing) copier.copy(thing);

        assertThat(copy).isNotSameAs(thing).usingRecursiveComparison().isEqualTo(thing);
        assertThat(((List<?>) copy.first).get(20)).isSameAs(copy);
        assertThat(copy.second).isSameAs(((List<?>) copy.first).get(19)).isNotSameAs(thing.second);
    }

    @Test
    void aChangeInsideAnyContainerDoesNotReachTheCopy() throws Exception {
        StringBuilder text = new StringBuilder("old");
        TreeMap<String, Object> reversed = new TreeMap<>(Collections.reverseOrder());
        reversed.putAll(Map.of("a", text, "b", 1));
        List<Object> containers = List.of(
                Arrays.asList(text, 1),
                List.of(text),
                Collections.singleton(text),
                Collections.unmodifiableList(new ArrayList<>(List.of(text))),
                new ArrayDeque<>(List.of(text)),
                new LinkedHashSet<>(List.of(2, text, 1)),
                reversed,
                new Tuple2<>(1, text),
                new Tuple3<>(1, 2, text));
        String before = containers.toString();
        List<Object> copies = new ArrayList<>();
        for (Object container : containers) {
            copies.add(copier.copy(container));
        }
        Holder holder = new Holder(new int[] {1});
        Holder holderCopy = (Holder) copier.copy(holder);

        text.append("!");
        holder.numbers()[0] = 2;

        assertThat(copies).hasToString(before);
        assertThat(holderCopy.numbers()).containsExactly(1);
    }

    @Test
    void sharesReadOnlyObjectsAndTransientOnes() throws Exception {
        Thing thing = new Thing(1);
        thing.first = model;
        thing.helper = new int[] {1};

        Thing copy = (Thing) copier.copy(thing);

        assertThat(copy.first).isSameAs(model);
        assertThat(copy.helper).isSameAs(thing.helper);
    }

    @Test
    void eachRecordGetsItsOwnCopyOfAReusedPart() throws Exception {
        int[] reused = {1};
        Tuple2<?, ?> first = (Tuple2<?, ?>) copier.copy(new Tuple2<>("k", reused));
        reused[0] = 2;
        Tuple2<?, ?> second = (Tuple2<?, ?>) copier.copy(new Tuple2<>("k", reused));

        assertThat(List.of(first._2(), second._2())).containsExactly(new int[] {1}, new int[] {2});
    }

    static final class Constant implements Serializable {

        final Object first;
        final Object second;

        Constant(Object first, Object second) {
            this.first = first;
            this.second = second;
        }
    }

    record Wrapper(Object part) implements Serializable {}

    @Test
    void aValueThatCannotChangeIsItsOwnSnapshot() throws Exception {
        Object value = "leaf";
        for (int i = 0; i < 60; i++) {
            // Each level has the one below twice, so a walk that forgot what it had seen would never end.
            value = new Constant(new Wrapper(value), List.of(Map.of(1, value)));
        }

        assertThat(copier.copy(value)).isSameAs(value);
    }

    @Test
    void finalFieldsAroundAMutablePartAreCopiedWithTheirCycle() throws Exception {
        for (int depth : new int[] {0, 20}) {
            List<Object> ring = new ArrayList<>();
            Constant fixed = new Constant("a", "b");
            Constant inner = new Constant(fixed, ring);
            ring.add(inner);
            Object value = inner;
            for (int i = 0; i < depth; i++) {
                value = new Constant(null, value);
            }

            Constant copy = (Constant) copier.copy(value);
            for (int i = 0; i < depth; i++) {
                copy = (Constant) copy.second;
            }

            assertThat(copy).isNotSameAs(inner);
            assertThat(copy.first).isSameAs(fixed);
            assertThat(copy.second).isNotSameAs(ring);
            assertThat(((List<?>) copy.second).get(0)).isSameAs(copy);
        }
    }
}
