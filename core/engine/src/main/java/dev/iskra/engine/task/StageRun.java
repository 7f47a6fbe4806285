package dev.iskra.engine.task;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.codec.Page;
import dev.iskra.engine.lineage.StageCode;
import dev.iskra.engine.shuffle.KeyProbe;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Payload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What an executor's tasks of one stage share: the code, and where the inputs are. */
final class StageRun {
    final HostedApplication application;
    final int stage;
    final int partitionCount;
    final Map<String, String> properties;
    final boolean rehearsal;

    /** Sorted. */
    final int[] cachedElsewhere;

    /** Whether a task here has reported a {@link KeyProbe} of the shuffle that the stage writes. */
    volatile boolean probed;

    private final Payload payload;

    /** By shuffle. Complete before the first task is launched. */
    private final Map<Integer, Outputs> inputs = new ConcurrentHashMap<>();

    private @Nullable Code code;

    record Code(StageCode.Step[] steps, Page closures, boolean caches) {}

    static final class Outputs {
        final List<BlockRef> blocks = new ArrayList<>();
        final List<byte[]> probes = new ArrayList<>();
        volatile boolean checked;
    }

    StageRun(HostedApplication application, Order.OpenRun order) {
        this.application = application;
        stage = order.stage();
        partitionCount = order.partitionCount();
        properties = order.properties();
        rehearsal = order.rehearsal();
        cachedElsewhere = order.cachedElsewhere();
        payload = order.code();
    }

    void add(Order.MapOutputs order) {
        inputs.putIfAbsent(order.shuffle(), new Outputs());
        Outputs outputs = outputsOf(order.shuffle());
        for (MapOutput output : order.outputs()) {
            if (output.block() != null) {
                outputs.blocks.add(output.block());
            }
            if (output.keyProbe().length > 0) {
                outputs.probes.add(output.keyProbe());
            }
        }
    }

    Outputs outputsOf(int shuffle) {
        return requireNonNull(inputs.get(shuffle));
    }

    synchronized Code code(ApplicationRuntime runtime) throws IOException, ClassNotFoundException {
        if (code == null) {
            StageCode read = (StageCode) requireNonNull(runtime.read(payload).get(0));
            boolean caches = false;
            for (StageCode.Step step : read.steps) {
                caches |= step.cache != null;
            }
            code = new Code(read.steps, runtime.codecs().decoder().parse(read.closures), caches);
        }
        return code;
    }
}
