package dev.iskra.driver;

import dev.iskra.driver.events.EventBus;
import dev.iskra.engine.ResultLimit;
import dev.iskra.engine.Settings;
import dev.iskra.engine.Unchecked;
import dev.iskra.engine.files.TextFormat;
import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.lineage.DefaultPartitioning;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.memory.Memory;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.engine.task.BroadcastValue;
import dev.iskra.engine.task.CurrentApplication;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Reply;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** One application, from its start to its stop. */
public final class Driver implements AutoCloseable {

    private static final Duration OPEN_TIMEOUT = Duration.ofSeconds(30);
    private static final String PARALLELISM = "spark.default.parallelism";

    private static final String CHECKPOINT_FOLDER = "spark.checkpoint.dir";

    private static volatile @Nullable Consumer<String> starts;

    private final String id;
    private final boolean local;
    private final int defaultParallelism;
    private final EventBus events;
    private final Mailbox mailbox;
    private final Lineage lineage = new Lineage();
    private final LocalProperties localProperties = new LocalProperties();
    private final AtomicLong broadcasts = new AtomicLong();
    private final Backend backend;
    private final Holdings holdings;
    private final Sources sources;
    private final HadoopSetup hadoop;
    private final FileSources fileSources;
    private final Actions actions;
    private final Saves saves;
    private final Checkpoints checkpoints;
    private final Cancellations cancellations;
    private final Persistence persistence;
    private final Additions additions;

    private Driver(Settings settings, ClassLoader loader) throws IOException, InterruptedException {
        Master master = Master.parse(settings.get("spark.master", ""));
        TextFormat.of(settings); // A wrong setting fails the start, not the first task.
        ResultLimit.of(settings);
        Memory.capOf(settings);
        int parallelism = settings.positiveInt(PARALLELISM, 0);
        Duration collectEvery =
                settings.duration("spark.cleaner.periodicGC.interval", TimeUnit.SECONDS, Duration.ofMinutes(30));
        SettingsCheck.run(settings);
        List<Path> jars = JobJars.classPath(settings.list("spark.jars"), settings, loader);
        local = master instanceof Master.Local;
        id = (local ? "local-" : "app-") + System.currentTimeMillis() + "-" + uniqueSuffix();
        Consumer<Command> scheduler = this::sendIfOpen;
        events = new EventBus(id, settings, local, scheduler);
        mailbox = new Mailbox(events);
        ApplicationSpec spec = new ApplicationSpec(
                id,
                settings.get("spark.app.name", ""),
                System.getProperty("user.name"),
                List.of(),
                settings.asMap(),
                Policies.of(settings, master, loader));
        if (master instanceof Master.Local here) {
            backend = new LocalBackend(spec, here.threads(), jars, loader, mailbox);
        } else {

            backend = new PlatformBackend(spec, ((Master.Platform) master).url(), jars, loader, mailbox);
        }
        int slots = awaitSlots();
        defaultParallelism = parallelism > 0 ? parallelism : local ? slots : Math.max(2, slots);
        holdings = new Holdings(backend.runtime(), this::release, collectEvery);
        mailbox.onShuffleWritten(holdings::weigh);
        JobRunner runner = new JobRunner(backend, mailbox, holdings, localProperties, lineage, events);
        checkpoints = runner.checkpoints;
        cancellations = runner.cancellations;
        persistence = new Persistence(holdings, scheduler);
        sources = new Sources(lineage, holdings, backend.runtime());
        hadoop = runner.hadoop;
        Datasets datasets = new Datasets(runner, backend.runtime(), spec, local);
        fileSources = new FileSources(lineage, runner, backend.runtime(), hadoop, datasets);
        actions = new Actions(runner, backend.runtime().codecs());
        saves = new Saves(runner, backend.runtime(), hadoop, lineage, datasets, local);
        additions = new Additions(backend.runtime(), holdings, local);
        try {
            events.start(loader);
            if (settings.has(CHECKPOINT_FOLDER)) {
                checkpoints.setFolder(settings.get(CHECKPOINT_FOLDER, ""));
            }
            for (String file : settings.list("spark.files")) {
                additions.addFile(file, false);
            }
            for (String archive : settings.list("spark.archives")) {
                additions.addArchive(archive);
            }
        } catch (Exception e) {
            backend.close();
            events.close();
            throw e;
        }
        CurrentApplication.drive(backend.runtime());
        Consumer<String> listener = starts;
        if (listener != null) {
            listener.accept(id);
        }
    }

    /** {@code loader} is the one that has the application's classes. */
    public static Driver start(Settings settings, ClassLoader loader) {
        try {
            return new Driver(settings, loader);
        } catch (IOException | InterruptedException e) {
            throw Unchecked.rethrow(e);
        }
    }

    /** Has the id of each application that starts in this JVM told to {@code listener}. */
    public static void onStart(Consumer<String> listener) {
        starts = listener;
    }

    public ApplicationRuntime runtime() {
        return backend.runtime();
    }

    public String id() {
        return id;
    }

    public boolean isLocal() {
        return local;
    }

    public int defaultParallelism() {
        return defaultParallelism;
    }

    public EventBus events() {
        return events;
    }

    public Lineage lineage() {
        return lineage;
    }

    public LocalProperties localProperties() {
        return localProperties;
    }

    public Sources sources() {
        mailbox.requireOpen();
        return sources;
    }

    public Additions additions() {
        mailbox.requireOpen();
        return additions;
    }

    public FileSources fileSources() {
        mailbox.requireOpen();
        return fileSources;
    }

    public HadoopSetup hadoop() {
        return hadoop;
    }

    public Actions actions() {
        return actions;
    }

    public Saves saves() {
        return saves;
    }

    public Partitioning defaultPartitioning(List<Node> parents, IntFunction<Partitioning> byHash) {
        int parallelism = backend.runtime().settings().has(PARALLELISM) ? defaultParallelism : 0;
        return DefaultPartitioning.of(parents, parallelism, byHash);
    }

    public <T extends @Nullable Object> Broadcast<T> broadcast(T value) {
        mailbox.requireOpen();
        int blob = holdings.newBlob();
        try {
            Broadcast<T> broadcast = new BroadcastValue<>(
                    broadcasts.getAndIncrement(), blob, value, backend.runtime(), this::sendIfOpen);
            holdings.trackGroup(broadcast, blob);
            return broadcast;
        } catch (IOException e) {
            throw Unchecked.rethrow(e);
        }
    }

    public Persistence persistence() {
        return persistence;
    }

    public Cancellations cancellations() {
        mailbox.requireOpen();
        return cancellations;
    }

    /** Returns whether the attempt was running. Its task runs again, and the kill counts as no failure. */
    public boolean killAttempt(long attempt, String reason) {
        CompletableFuture<Boolean> answer = mailbox.expectKill(attempt);
        sendIfOpen(new Command.KillAttempt(attempt, reason));
        return answer.join();
    }

    public Checkpoints checkpoints() {
        return checkpoints;
    }

    /** Fails the jobs that still run, and frees all that the application holds. */
    @Override
    public void close() {
        saves.abortUnfinished();
        holdings.close();
        backend.close();
        events.close();
        mailbox.accept(new Reply.Closed("The application stopped."));
    }

    static String uniqueSuffix() {
        return Long.toHexString(ThreadLocalRandom.current().nextLong() >>> 24);
    }

    private void release(Command.Release unreachable) {
        mailbox.updates.forget(unreachable.groups());
        sendIfOpen(unreachable);
    }

    private void sendIfOpen(Command command) {
        if (mailbox.isOpen()) {
            backend.send(List.of(command));
        }
    }

    private int awaitSlots() throws InterruptedException {
        Reply reply = mailbox.awaitOpening(OPEN_TIMEOUT);
        if (reply instanceof Reply.Opened opened) {
            return opened.slots();
        }
        backend.close();
        throw new IskraException(
                ErrorCode.PLATFORM_UNAVAILABLE,
                reply instanceof Reply.Closed closed
                        ? "The application could not start. " + closed.reason()
                        : "The scheduler did not answer within " + OPEN_TIMEOUT.toSeconds() + " seconds.",
                "See `iskra status`.");
    }
}
