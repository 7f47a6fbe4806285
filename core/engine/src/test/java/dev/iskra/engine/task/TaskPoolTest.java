package dev.iskra.engine.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.engine.Settings;
import dev.iskra.engine.action.Count;
import dev.iskra.engine.blocks.BlockStore;
import dev.iskra.engine.blocks.LocalBlocks;
import dev.iskra.engine.cache.CacheKey;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.lineage.Plans;
import dev.iskra.engine.memory.Memory;
import dev.iskra.engine.memory.MemoryBudget;
import dev.iskra.engine.memory.SpillFolder;
import dev.iskra.engine.operator.NarrowStep;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Policy;
import dev.iskra.protocol.StagePlan;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TaskPoolTest implements TaskPool.Host {
    private static final ApplicationSpec SPEC =
            new ApplicationSpec("a", "name", "user", List.of(), Map.of(), Policy.plain(1));
    private static final Semaphore ARRIVED = new Semaphore(0);
    private static final Semaphore GATE = new Semaphore(0);
    private static final AtomicInteger COMPUTED = new AtomicInteger();

    private final Lineage lineage = new Lineage();
    private final Node source = lineage.source(() -> new Plans.Indexes(1));
    private final BlockingQueue<Input> reports = new LinkedBlockingQueue<>();
    private BlockStore store;
    private TaskPool pool;

    @TempDir
    Path folder;

    @BeforeEach
    void startThePool() {
        MemoryBudget budget = new MemoryBudget(64 << 20);
        SpillFolder spills = new SpillFolder(folder);
        store = new BlockStore(budget, spills);
        pool = new TaskPool("e1", 2, new Memory(budget, spills, 2), this);
    }

    @AfterEach
    void stopThePool() throws InterruptedException {
        pool.dropAll();
        pool.awaitTasks(Duration.ofSeconds(10));
    }

    @Test
    void anEvictedExecutorDoesNotReuseWhatItsUncountedTasksCached() throws Exception {
        Node cached = map(source, record -> COMPUTED.incrementAndGet());
        cached.setStorageLevel(StorageLevel.MEMORY_ONLY());
        Node paused = map(cached, record -> pause());

        launch(paused, 1);
        ARRIVED.acquire();
        pool.dropAll();
        launch(paused, 2);
        ARRIVED.acquire();
        GATE.release(2);

        assertThat(COMPUTED).hasValue(2);
        assertThat(List.of(nextOutcome(), nextOutcome())).hasAtLeastOneElementOfType(Outcome.Returned.class);
        assertThat(pool.sendCached(new CacheKey(SPEC.id(), cached.id(), 0), OutputStream.nullOutputStream()))
                .as("other executors find it")
                .isTrue();
    }

    @Test
    void aKillDoesNotWaitForATaskThatSendsItsUpdates() throws Exception {
        launch(
                map(source, record -> {
                    TaskContext.get().registerAccumulator(new SlowToSend());
                    return record;
                }),
                1);
        ARRIVED.acquire();

        pool.accept(new Order.Kill(1));
        GATE.release();

        assertThat(nextOutcome()).isInstanceOf(Outcome.Killed.class);
    }

    @Override
    public ApplicationRuntime start(ApplicationSpec spec) throws IOException {
        return new ApplicationRuntime(
                new Settings(Map.of()),
                new JarLoader(List.of(), getClass().getClassLoader()),
                new LocalBlocks(store, spec.id()),
                folder);
    }

    @Override
    public void stop(ApplicationSpec spec, ApplicationRuntime runtime) {}

    @Override
    public void report(Input report) {
        if (!(report instanceof Input.BlocksChanged)) {
            reports.add(report);
        }
    }

    private Node map(Node parent, Function<Object, Object> function) {
        return lineage.narrow(parent, NarrowStep.Kind.MAP, function, false);
    }

    private void launch(Node node, long attempt) throws IOException {
        StagePlan stage = Plans.plan(node, new Count()).resultStage();
        pool.accept(new Order.OpenApplication(SPEC));
        pool.accept(new Order.OpenRun(attempt, SPEC.id(), stage.id(), 1, stage.code(), Map.of(), false, new int[0]));
        pool.accept(new Order.Launch(attempt, attempt, 0, 0, "b1", false));
    }

    private Outcome nextOutcome() throws InterruptedException {
        return ((Input.TaskEnded) reports.take()).outcome();
    }

    private static boolean pause() {
        ARRIVED.release();
        GATE.acquireUninterruptibly();
        return true;
    }

    private static final class SlowToSend extends LongAccumulator {
        private static final long serialVersionUID = 1;

        SlowToSend() {
            iskraRegister(1, null);
        }

        @Override
        public LongAccumulator copyAndReset() {
            pause();
            return new LongAccumulator();
        }
    }
}
