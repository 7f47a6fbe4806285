package dev.iskra.engine.task;

import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.Texts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.spark.util.AccumulatorV2;
import org.apache.spark.util.DoubleAccumulator;
import org.apache.spark.util.LongAccumulator;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What a task has added to named accumulators, as text for listeners. */
final class NamedUpdates {
    private static final int MAX_ELEMENTS = 5;

    private NamedUpdates() {}

    static List<Accumulated> of(List<AccumulatorV2<?, ?>> accumulators) {
        List<Accumulated> named = new ArrayList<>();
        for (AccumulatorV2<?, ?> accumulator : accumulators) {
            String name = accumulator.iskraName();
            if (name != null && named.size() < Accumulated.MAX_LISTED) {
                try {
                    if (!accumulator.isZero()) {
                        named.add(new Accumulated(
                                accumulator.id(),
                                Texts.clip(name, Accumulated.MAX_CHARS),
                                kindOf(accumulator),
                                Texts.clip(textOf(accumulator.value()), Accumulated.MAX_CHARS),
                                null));
                    }
                } catch (RuntimeException e) {
                    // A job's own accumulator may give its value on the driver only. That must not fail the task.
                    LoggerFactory.getLogger(NamedUpdates.class).debug("Cannot show the accumulator {}", name, e);
                }
            }
        }
        return named;
    }

    private static Accumulated.Kind kindOf(AccumulatorV2<?, ?> accumulator) {
        if (accumulator.getClass() == LongAccumulator.class) {
            return Accumulated.Kind.LONG;
        }
        return accumulator.getClass() == DoubleAccumulator.class ? Accumulated.Kind.DOUBLE : Accumulated.Kind.OTHER;
    }

    private static String textOf(@Nullable Object value) {
        Collection<?> elements =
                value instanceof Map<?, ?> map ? map.entrySet() : value instanceof Collection<?> all ? all : List.of();
        return elements.size() <= MAX_ELEMENTS
                ? String.valueOf(value)
                : elements.stream().limit(MAX_ELEMENTS).toList() + " and " + (elements.size() - MAX_ELEMENTS) + " more";
    }
}
