package dev.iskra.engine.lineage;

import dev.iskra.engine.Settings;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.operator.ArrayCursor;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.operator.Task;
import dev.iskra.engine.operator.Terminal;
import dev.iskra.protocol.Payload;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Lineage and plans for tests that need no driver. */
public final class Plans {
    private Plans() {}

    /** Each partition has one record, its index. */
    public record Indexes(int partitionCount) implements Source {
        @Override
        public Cursor open(Inputs inputs, Task task) {
            return new ArrayCursor(new Object[] {inputs.partition()}, task);
        }
    }

    public static Planner.Plan plan(Node node, Terminal terminal) throws IOException {
        Codecs codecs = new Codecs(Plans.class.getClassLoader(), new Settings(Map.of()), arrived -> {});
        Planner.Shipping inline = new Planner.Shipping() {
            @Override
            public Payload ship(StageCode code, Object owner) throws IOException {
                return new Payload.Inline(List.of(codecs.serialize(code)));
            }

            @Override
            public void track(Shuffle shuffle, int stage) {}
        };
        return new Planner(codecs, inline).plan(node, terminal, "test");
    }
}
