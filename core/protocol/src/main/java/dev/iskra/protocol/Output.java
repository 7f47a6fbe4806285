package dev.iskra.protocol;

import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.BatchEvent;

/** An effect of the scheduler, which its host performs. */
public sealed interface Output {
    /** A worker is an executor or a block server. */
    record ToWorker(String worker, Order order) implements Output {}

    record ToDriver(String application, Reply reply) implements Output {}

    record ToGateways(Roster roster) implements Output {}

    record ToListeners(Event event) implements Output {}

    record ToCaller(String caller, BatchAnswer answer) implements Output {}

    record ToBatchListeners(BatchEvent event) implements Output {}
}
