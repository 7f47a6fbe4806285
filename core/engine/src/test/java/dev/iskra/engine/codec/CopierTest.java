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
}
