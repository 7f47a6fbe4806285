package dev.iskra.driver;

import dev.iskra.engine.Settings;
import dev.iskra.engine.blocks.BlockStore;
import dev.iskra.engine.blocks.LocalBlocks;
import dev.iskra.engine.datasets.DatasetStore;
import dev.iskra.engine.memory.Memory;
import dev.iskra.engine.memory.MemoryBudget;
import dev.iskra.engine.memory.SpillFolder;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.engine.task.JarLoader;
import dev.iskra.engine.task.TaskPool;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.events.Surroundings;
import dev.iskra.scheduling.Scheduler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The platform's scheduler, task pool and block store in the driver's JVM. Whichever thread has an input steps the
 * scheduler, so no hand-over between threads lies on a task's path.
 */
final class LocalBackend implements Backend, TaskPool.Host {
    private static final String WORKER = "driver";
    private static final String BLOCK_SERVER = "local-blocks";

    private final String application;
    private final Consumer<Reply> replies;
    private final Scheduler scheduler = new Scheduler();
    private final BlockStore store;
    private final Memory memory;
    private final TaskPool pool;
    private final ApplicationRuntime runtime;

    private long sequence;

    LocalBackend(ApplicationSpec spec, int threads, List<Path> jars, ClassLoader loader, Consumer<Reply> replies)
            throws IOException {
        application = spec.id();
        this.replies = replies;
        Settings settings = new Settings(spec.settings()).withDefault(DatasetStore.SETTING, ClientHome.store());
        MemoryBudget budget =
                new MemoryBudget(Math.min(MemoryBudget.halfOfHeap().limit(), Memory.capOf(settings)));
        SpillFolder folder = new SpillFolder(settings.localFolder());
        store = new BlockStore(budget, folder);
        memory = new Memory(budget, folder, threads);
        runtime = new ApplicationRuntime(
                settings, new JarLoader(jars, loader), new LocalBlocks(store, application), settings.localFolder());
        pool = new TaskPool(WORKER, threads, memory, this);
        step(List.of(
                new Input.BlockServerHeartbeat(new BlockServer(BLOCK_SERVER, ""), List.of()),
                new Input.ExecutorJoined(WORKER, 1, "localhost", List.of(), threads, 0, budget.limit())));
        // The environment takes a while to describe, and nobody may want it.
        send(List.of(new Command.Open(spec, Surroundings.NONE)));
    }

    @Override
    public ApplicationRuntime runtime() {
        return runtime;
    }

    @Override
    public Memory memory() {
        return memory;
    }

    @Override
    public synchronized void send(List<Command> commands) {
        List<Input> inputs = new ArrayList<>(commands.size());
        for (Command command : commands) {
            inputs.add(new Input.FromDriver(application, ++sequence, command));
        }
        step(inputs);
    }

    @Override
    public void close() {
        send(List.of(new Command.Close()));
        pool.dropAll();
        try {
            // The JVM may exit next, and the last task is the one that deletes the cache's files.
            pool.awaitTasks(Duration.ofSeconds(1));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        store.close();
        try {
            runtime.close();

        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public ApplicationRuntime start(ApplicationSpec spec) {
        return runtime;
    }

    @Override
    public void stop(ApplicationSpec spec, ApplicationRuntime stopped) {
        // A killed task may have spilled after the application closed.
        store.close();
    }

    @Override
    public void report(Input report) {
        step(List.of(report));
    }

    private synchronized void step(List<Input> inputs) {
        for (Output output : scheduler.step(inputs, System.currentTimeMillis())) {
            if (output instanceof Output.ToDriver toDriver) {
                replies.accept(toDriver.reply());
            } else if (output instanceof Output.ToWorker toWorker) {
                if (toWorker.worker().equals(WORKER)) {
                    pool.accept(toWorker.order());
                } else if (toWorker.order() instanceof Order.Release release) {
                    for (int group : release.groups()) {
                        store.drop(application, group);
                    }
                }
            }
        }
    }
}
