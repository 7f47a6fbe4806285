package dev.iskra.engine.task;

import dev.iskra.engine.Settings;
import dev.iskra.engine.TaskMeter;
import dev.iskra.engine.blocks.Blocks;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.codec.Copier;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.memory.TaskMemory;
import dev.iskra.engine.operator.CallSites;
import dev.iskra.engine.operator.Task;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Order;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One attempt's resources. */
final class TaskScope implements Task {
    private final Order.Launch launch;
    private final StageRun run;
    private final ApplicationRuntime runtime;
    private final AtomicBoolean killed;
    private final Questions questions;
    private final boolean fillsCache;
    private final TaskMemory memory;
    private final TaskMeter meter;
    private final Deque<AutoCloseable> resources = new ArrayDeque<>();
    private @Nullable Copier copier;

    TaskScope(
            Order.Launch launch,
            StageRun run,
            ApplicationRuntime runtime,
            AtomicBoolean killed,
            Questions questions,
            boolean fillsCache,
            TaskMeter meter) {
        this.meter = meter;
        this.questions = questions;
        this.fillsCache = fillsCache;
        memory = new TaskMemory(run.application.memory, runtime::isBroadcastValue);
        closeAtEnd(memory);
        this.launch = launch;
        this.run = run;
        this.runtime = runtime;
        this.killed = killed;
    }

    @Override
    public int partition() {
        return launch.partition();
    }

    @Override
    public long attempt() {
        return launch.attempt();
    }

    @Override
    public BlockRef block() {
        return new BlockRef(launch.blockServer(), run.stage, launch.attempt());
    }

    @Override
    public Blocks blocks() {
        return runtime.blocks();
    }

    @Override
    public FileStores files() {
        return runtime.files();
    }

    @Override
    public Settings settings() {
        return runtime.settings();
    }

    @Override
    public CallSites callSites() {
        return runtime.callSites();
    }

    @Override
    public Codecs codecs() {
        return runtime.codecs();
    }

    @Override
    public Encoder newEncoder() {
        Encoder encoder = runtime.codecs().encoder();
        closeAtEnd(encoder);
        return encoder;
    }

    @Override
    public Decoder newDecoder() {
        Decoder decoder = runtime.codecs().decoder();
        closeAtEnd(decoder);
        return decoder;
    }

    @Override
    public Copier copier() {
        if (copier == null) {
            copier = new Copier(newEncoder(), newDecoder(), runtime::isBroadcastValue);
        }
        return copier;
    }

    @Override
    public TaskMeter meter() {
        return meter;
    }

    @Override
    public TaskMemory memory() {
        return memory;
    }

    @Override
    public boolean fillsCache() {
        return fillsCache;
    }

    @Override
    public boolean owesKeyProbe() {
        return !run.probed;
    }

    @Override
    public void awaitCommitGrant() throws InterruptedException {
        questions.awaitCommitGrant(this);
    }

    @Override
    public void closeAtEnd(AutoCloseable resource) {
        resources.push(resource);
    }

    @Override
    public void checkAlive() throws InterruptedException {
        if (killed.get()) {
            throw new InterruptedException("The task was killed");
        }
    }

    void close() {
        meter.peakMemoryBytes = memory.peak();
        for (AutoCloseable resource : resources) {
            try {
                resource.close();
            } catch (Exception e) {
                // These only read: output is closed by whoever writes it, where a failure counts.
                LoggerFactory.getLogger(TaskScope.class).warn("Cannot close {}", resource, e);
            }
        }
    }
}
