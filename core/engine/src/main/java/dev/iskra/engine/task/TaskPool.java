package dev.iskra.engine.task;

import dev.iskra.engine.cache.CacheKey;
import dev.iskra.engine.cache.PartitionCache;
import dev.iskra.engine.memory.Memory;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An executor's slots. It carries out the scheduler's orders, in a local application and on the platform alike. */
public final class TaskPool {
    private static final String INTERRUPT_ON_CANCEL = "spark.job.interruptOnCancel";

    private final String executor;
    private final Host host;
    private final Memory memory;
    private final PartitionCache cache;
    private final Slots slots;
    private final Map<String, HostedApplication> applications = new HashMap<>();
    private final Map<Long, StageRun> runs = new HashMap<>();
    private final Map<Long, RunningTask> tasks = new LinkedHashMap<>();
    private long lastAttempt;

    /** The process around the pool. It starts runtimes and takes reports on task threads. */
    public interface Host {
        ApplicationRuntime start(ApplicationSpec spec) throws IOException;

        /** Comes after the application's last task, on whichever thread saw that. */
        void stop(ApplicationSpec spec, ApplicationRuntime runtime);

        void report(Input report);

        /** The frames that {@link TaskPool#sendCached} writes on the executor at that address. */
        default InputStream fetchCached(String host, CacheKey key) throws IOException {
            throw new IOException("There is no other executor");
        }
    }

    public TaskPool(String executor, int slots, Memory memory, Host host) {
        this.memory = memory;
        this.executor = executor;
        this.host = host;
        cache = new PartitionCache(memory);
        this.slots = new Slots(slots, this::execute);
    }

    /** Never waits for a task. Orders about what the pool has dropped are ignored; heartbeats repair the rest. */
    public synchronized void accept(Order order) {
        if (order instanceof Order.Launch launch) {
            launch(launch);
        } else if (order instanceof Order.OpenApplication open) {
            applications.putIfAbsent(open.spec().id(), new HostedApplication(open.spec(), host, cache, memory));
        } else if (order instanceof Order.OpenRun open && applications.containsKey(open.application())) {
            runs.put(open.run(), new StageRun(applications.get(open.application()), open));
        } else if (order instanceof Order.MapOutputs outputs && runs.containsKey(outputs.run())) {
            runs.get(outputs.run()).add(outputs);
        } else if (order instanceof Order.CloseRun close) {
            runs.remove(close.run());
        } else if (order instanceof Order.Kill kill && tasks.containsKey(kill.attempt())) {
            RunningTask task = tasks.get(kill.attempt());
            task.kill(Boolean.parseBoolean(task.run.properties.get(INTERRUPT_ON_CANCEL)));
        } else if (order instanceof Order.CommitGranted granted && tasks.containsKey(granted.attempt())) {
            tasks.get(granted.attempt()).questions.answer(order);
        } else if (order instanceof Order.CacheHolder holder && tasks.containsKey(holder.attempt())) {
            tasks.get(holder.attempt()).questions.answer(order);
        } else if (order instanceof Order.Release release && applications.containsKey(release.application())) {
            applications.get(release.application()).release(release);
        } else if (order instanceof Order.Unpersist unpersist && applications.containsKey(unpersist.application())) {
            applications.get(unpersist.application()).forget(unpersist.blob());
        } else if (order instanceof Order.CloseApplication close) {
            closeApplication(close.application());
        }
    }

    /** An attempt stays listed until the host has taken its report. */
    public synchronized Input.ExecutorHeartbeat heartbeat(int epoch) {
        long[] held = tasks.keySet().stream().mapToLong(Long::longValue).toArray();
        return new Input.ExecutorHeartbeat(executor, epoch, lastAttempt, held);
    }

    /** Writes a cached partition as frames, or returns false if it is not here. */
    public boolean sendCached(CacheKey key, OutputStream target) throws IOException {
        HostedApplication application;
        synchronized (this) {
            application = applications.get(key.application());
        }
        return application != null
                && cache.send(new CacheKey(application.cacheName, key.rdd(), key.partition()), target);
    }

    public synchronized int heldTasks() {
        return tasks.size();
    }

    /** Says which task still runs so long after it was killed, and where it is. Null if none does. */
    public synchronized @Nullable String stuckTask(Duration limit) {
        return tasks.values().stream()
                .map(task -> task.describeIfStuck(limit))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Waits until the tasks have ended and freed what they held, or the time is up. */
    public synchronized void awaitTasks(Duration limit) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!tasks.isEmpty() && System.nanoTime() < deadline) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }

    /** For a JVM that is exiting: fails the tasks that asked it to, and returns whether any did. */
    public boolean reportExits() {
        List<RunningTask> held;
        synchronized (this) {
            held = List.copyOf(tasks.values());
        }
        List<Input.TaskEnded> reports = held.stream()
                .map(task -> task.exitReport(executor))
                .filter(Objects::nonNull)
                .toList();
        reports.forEach(host::report);
        return !reports.isEmpty();
    }

    /** Kills every task and forgets every application. */
    public synchronized void dropAll() {
        for (String application : List.copyOf(applications.keySet())) {
            closeApplication(application);
        }
    }

    private void launch(Order.Launch launch) {
        lastAttempt = launch.attempt();
        StageRun run = runs.get(launch.run());
        if (run != null) {
            RunningTask task = new RunningTask(launch, run, new Questions(executor, launch.attempt(), host::report));
            run.application.enter();
            tasks.put(launch.attempt(), task);
            slots.add(task);
        }
    }

    private void execute(RunningTask task) {
        try {
            Input.TaskEnded report = task.execute(executor, cache);
            for (Input.BlocksChanged changes : cache.changes().take(executor)) {
                host.report(changes);
            }
            host.report(report);
        } finally {
            task.run.application.leave();
            synchronized (this) {
                tasks.remove(task.launch.attempt());
                notifyAll();
            }
        }
    }

    private void closeApplication(String id) {
        HostedApplication application = applications.remove(id);
        if (application == null) {
            return;
        }
        for (Iterator<StageRun> all = runs.values().iterator(); all.hasNext(); ) {
            if (all.next().application == application) {
                all.remove();
            }
        }
        for (RunningTask task : tasks.values()) {
            if (task.run.application == application) {
                task.kill(true);
            }
        }
        application.leave();
    }
}
