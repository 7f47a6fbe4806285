package dev.iskra.driver.events;

import dev.iskra.driver.ClientHome;
import dev.iskra.engine.Settings;
import dev.iskra.engine.task.JvmClocks;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Redaction;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.events.EventFiles;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes the application's events from the scheduler's replies, keeps its {@link Status}, and feeds sinks. No sink can hold up a job. */
public final class EventBus {
    private static final String CAPACITY = "spark.scheduler.listenerbus.eventqueue.capacity";
    private static final int DEFAULT_CAPACITY = 200_000;
    private static final long LISTENERS_GATHER_MILLIS = 2;
    private static final long FILES_GATHER_MILLIS = 100;
    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(2);
    private static final Duration FINISH_LIMIT = Duration.ofSeconds(30);

    /** How long a platform's answer is given again, so that a job that polls in a loop does not flood the scheduler. */
    private static final long PROGRESS_FRESH_NANOS = 20_000_000;

    private final String application;
    private final Settings settings;
    private final boolean local;
    private final Consumer<Command> scheduler;
    private final int capacity;
    private final Status status = new Status();
    private final Map<Integer, Map<String, String>> jobProperties = new ConcurrentHashMap<>();
    private final List<Lane> lanes = new CopyOnWriteArrayList<>();
    private @Nullable ProgressBar bar;
    private Reply.@Nullable Progress progress;
    private long progressNanos;
    private long answers;
    private boolean ended;

    /** {@code scheduler} drops commands once the application has ended. */
    public EventBus(String application, Settings settings, boolean local, Consumer<Command> scheduler) {
        this.application = application;
        this.settings = settings;
        this.local = local;
        this.scheduler = scheduler;
        capacity = settings.positiveInt(CAPACITY, DEFAULT_CAPACITY);
        if (settings.has("spark.redaction.regex")) {
            Redaction.of(settings.asMap()); // A wrong one fails the start.
        }
    }

    /** Starts the sinks that the settings ask for. The application must be open. */
    public void start(ClassLoader loader) throws IOException {
        if (settings.flag("spark.eventLog.enabled", false)) {
            JvmClocks.loadNow();
            add(
                    "the event log",
                    new EventLog(EventLogFiles.create(application, settings, loader), settings),
                    FILES_GATHER_MILLIS);
        }
        // The scripts in bin/ set the property.
        if (local && settings.flag("iskra.history.enabled", System.getProperty("dev.iskra.root") != null)) {
            add(
                    "the history",
                    new HistoryFiles(EventFiles.folderIn(ClientHome.dataFolder()), application),
                    FILES_GATHER_MILLIS);
        }
        if (settings.flag("spark.ui.showConsoleProgress", true) && ProgressBar.isOnATerminal()) {
            ProgressBar shown = new ProgressBar(this, System.err);
            synchronized (this) {
                bar = shown;
            }
            shown.start();
        }
    }

    /** For a job's own listeners. */
    public void subscribe(Sink listeners) {
        JvmClocks.loadNow();
        add("the listeners", listeners, LISTENERS_GATHER_MILLIS);
    }

    public Status status() {
        return status;
    }

    /** Asks the scheduler. While that is away the last answer stands. */
    public Reply.Progress progress() {
        long before;
        synchronized (this) {
            if (!local && progress != null && System.nanoTime() - progressNanos < PROGRESS_FRESH_NANOS) {
                return progress;
            }
            before = answers;
        }
        scheduler.accept(new Command.AskProgress());
        synchronized (this) {
            long deadline = System.nanoTime() + ANSWER_LIMIT.toNanos();
            while (answers == before && !ended && waitUntil(deadline)) {
                // Woken by any answer, and by the end.
            }
            return progress != null && !ended ? progress : new Reply.Progress(List.of(), Map.of());
        }
    }

    /** Returns whether every sink has taken, within the limit, the events that have arrived. */
    public boolean awaitIdle(Duration limit) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        for (Lane lane : lanes) {
            if (!lane.awaitIdle(deadline)) {
                return false;
            }
        }
        return true;
    }

    public void beforeJob(int job, Map<String, String> properties) {
        jobProperties.put(job, properties);
    }

    /** Call it before the action returns, since the job may print next. */
    public void afterJob(int job) {
        jobProperties.remove(job);
        ProgressBar shown = bar();
        if (shown != null) {
            shown.erase();
        }
    }

    public synchronized void accept(Reply.Progress answer) {
        progress = answer;
        progressNanos = System.nanoTime();
        answers++;
        notifyAll();
    }

    public synchronized void accept(Event event) {
        if (ended) {
            return;
        }
        Heard heard = new Heard(
                event,
                event instanceof Event.JobStarted start ? jobProperties.getOrDefault(start.job(), Map.of()) : Map.of());
        if (!(event instanceof Event.OfTask)) {
            status.apply(heard);
        }
        for (Lane lane : lanes) {
            lane.offer(heard);
        }
        if (event instanceof Event.ApplicationEnded) {
            ended = true;
            notifyAll();
        }
    }

    /** Once the scheduler has been asked to end the application: lets the sinks take the rest. */
    public void close() {
        synchronized (this) {
            long deadline = System.nanoTime() + ANSWER_LIMIT.toNanos();
            while (!ended && !lanes.isEmpty() && waitUntil(deadline)) {
                // The last events are on their way from the platform.
            }
            accept(new Event.ApplicationEnded(application, System.currentTimeMillis(), "The application stopped."));
        }
        ProgressBar shown = bar();
        if (shown != null) {
            shown.finish();
        }
        for (Lane lane : lanes) {
            lane.finish();
        }
        try {
            for (Lane lane : lanes) {
                lane.awaitFinished(FINISH_LIMIT);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void add(String purpose, Sink sink, long gatherMillis) {
        synchronized (this) {
            if (ended) {
                return;
            }
            Lane lane = new Lane(purpose, sink, capacity, gatherMillis, status.recap(), settings.asMap());
            lanes.add(lane);
            lane.start();
        }
        scheduler.accept(new Command.HearOfTasks());
    }

    private synchronized @Nullable ProgressBar bar() {
        return bar;
    }

    /** Returns false once the time is up, or the thread is interrupted. */
    private boolean waitUntil(long deadline) {
        try {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            return deadline - System.nanoTime() > 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
