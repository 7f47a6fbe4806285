package dev.iskra.scheduling;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.wire.Wire;
import java.util.List;

/** A scheduler's process: it starts from a snapshot and works through the log at its own pace. */
final class FakeLeader {
    final Scheduler scheduler;
    int offset;

    record Saved(int offset, byte[] state) {}

    FakeLeader(Saved from) {
        scheduler = Scheduler.restore(Wire.decode(Snapshot.class, from.state()));
        offset = from.offset();
    }

    Saved save() {
        return new Saved(offset, Wire.encode(Snapshot.class, scheduler.snapshot()));
    }

    List<Output> step(List<List<Input>> log) {
        return scheduler.step(log.get(offset), offset++);
    }
}
