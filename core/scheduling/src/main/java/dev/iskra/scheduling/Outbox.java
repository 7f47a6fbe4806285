package dev.iskra.scheduling;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.Roster;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.BatchEvent;
import java.util.ArrayList;
import java.util.List;

/** Collects the outputs of one step, and knows when that is. */
final class Outbox {
    private List<Output> outputs = new ArrayList<>();
    private long time;
    private long tick;

    void begin(long time) {
        this.time = time;
    }

    long time() {
        return time;
    }

    /** The scheduler's own clock. */
    long tick() {
        return tick;
    }

    void setTick(long tick) {
        this.tick = tick;
    }

    void order(String worker, Order order) {
        outputs.add(new Output.ToWorker(worker, order));
    }

    void reply(String application, Reply reply) {
        outputs.add(new Output.ToDriver(application, reply));
    }

    void announce(Roster roster) {
        outputs.add(new Output.ToGateways(roster));
    }

    void publish(Event event) {
        outputs.add(new Output.ToListeners(event));
    }

    void publish(BatchEvent event) {
        outputs.add(new Output.ToBatchListeners(event));
    }

    void answer(String caller, BatchAnswer answer) {
        outputs.add(new Output.ToCaller(caller, answer));
    }

    List<Output> drain() {
        List<Output> drained = outputs;
        outputs = new ArrayList<>();
        return drained;
    }
}
