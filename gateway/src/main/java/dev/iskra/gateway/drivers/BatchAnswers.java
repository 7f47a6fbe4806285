package dev.iskra.gateway.drivers;

import dev.iskra.protocol.Output;
import dev.iskra.protocol.Positioned;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.wire.Wire;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Hands the scheduler's answers about batches to those in this gateway who wait for them. */
@Component
public final class BatchAnswers {
    private final Map<String, Set<Consumer<BatchAnswer>>> readers = new ConcurrentHashMap<>();

    /** The reader runs on the feed's thread, and may see an answer twice. Running the result ends that. */
    public Runnable listen(String caller, Consumer<BatchAnswer> reader) {
        readers.compute(caller, (unused, known) -> {
            Set<Consumer<BatchAnswer>> all = known == null ? ConcurrentHashMap.newKeySet() : known;
            all.add(reader);
            return all;
        });
        return () ->
                readers.computeIfPresent(caller, (unused, all) -> all.remove(reader) && all.isEmpty() ? null : all);
    }

    void deliver(String caller, byte[] packed) {
        Set<Consumer<BatchAnswer>> waiting = readers.get(caller);
        if (waiting != null) {
            for (Positioned message : Wire.unpack(Positioned.class, packed)) {
                if (message.output() instanceof Output.ToCaller answer) {
                    waiting.forEach(reader -> reader.accept(answer.answer()));
                }
            }
        }
    }
}
