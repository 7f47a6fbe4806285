package dev.iskra.cli.platform;

import static java.util.Objects.requireNonNull;

import dev.iskra.cli.archive.Folders;
import dev.iskra.cli.submit.CommandException;
import dev.iskra.cli.submit.Installation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Starts a platform's processes, keeps them running and stops them. Any thread may stop it at any time. */
final class Supervisor {
    static final String NAME = "supervisor-1";
    static final Duration START_TIMEOUT = Duration.ofMinutes(3);

    private static final long POLL_MILLIS = 100;

    private final DataFolder data;
    private final boolean throwAway;
    private final LogFile log;
    private final List<Child> children = new ArrayList<>();
    private final Archiver archiver;
    private @Nullable Launches launches;
    private boolean stopped;

    /** A throw-away platform takes its data folder with it. */
    Supervisor(DataFolder data, boolean throwAway) throws IOException {
        this.data = data;
        this.throwAway = throwAway;
        log = new LogFile(data.log(NAME));
        archiver = new Archiver(data.pids(), this::note);
    }

    /** Returns when jobs can run. */
    Layout start(Shape shape, Path cache) throws IOException, InterruptedException {
        Layout layout = Layout.choose(shape, data.layout());
        if (shape.kafka() != null) {
            requireBroker(shape.kafka());
        }
        Code code = prepare(layout, cache);
        Launches first = new Launches(layout, data, code);
        Probe probe = new Probe(layout, data.token());
        long deadline = System.nanoTime() + START_TIMEOUT.toNanos();
        for (Layout.Place place : layout.places()) {
            launch(place, first);
            if (place.role() == Role.BROKER) {
                await(() -> probe.isHealthy(place) ? null : place.name() + " does not answer", deadline);
            }
        }
        await(probe::lack, deadline);
        if (!throwAway) {
            archiver.start(code);
        }
        note("Ready at " + layout.master());
        return layout;
    }

    /** Restarts what dies and scales on request, until the platform is stopped. */
    synchronized void keepRunning() throws InterruptedException {
        while (!stopped) {
            try {
                Integer executors = data.takeRequestedExecutors();
                if (executors != null) {
                    scale(executors);
                }
            } catch (IOException | UncheckedIOException e) {
                note("Cannot scale: " + e);
            }
            for (Child child : List.copyOf(children)) {
                try {
                    child.tend(this::note);
                    if (child.reap()) {
                        children.remove(child);
                    }
                } catch (IOException | UncheckedIOException e) {
                    note("Cannot restart " + child.name() + ": " + e);
                }
            }
            wait(POLL_MILLIS);
        }
    }

    synchronized void stop() {
        if (stopped) {
            return;
        }
        stopped = true;
        note("Stopping");
        Map<String, KnownProcess> processes = children.stream().collect(Collectors.toMap(Child::name, Child::identity));
        try {
            if (throwAway) {
                Shutdown.atOnce(processes.values());
                Folders.delete(data.root());
                return;
            }
            archiver.stop();
            Shutdown.inOrder(processes);
            data.pids().clear();
            for (Child child : children) {
                Folders.delete(data.work(child.name()));
            }
        } catch (IOException | InterruptedException e) {
            note("Cannot tidy up: " + e);
        }
    }

    private synchronized Code prepare(Layout layout, Path cache) throws IOException {
        requireNotStopped();
        data.takeRequestedExecutors(); // Meant for an earlier platform.
        data.publish(layout);
        data.pids().write(NAME, KnownProcess.of(ProcessHandle.current().pid()));
        return new Code(Installation.ofThisCommand(), data.run().resolve("jars"), cache);
    }

    private synchronized void launch(Layout.Place place, Launches current) throws IOException {
        requireNotStopped();
        launches = current;
        children.add(new Child(place.name(), current.of(place), data));
    }

    private void scale(int executors) throws IOException {
        Launches before = requireNonNull(launches);
        Layout layout = before.layout()
                .withExecutors(executors, children.stream().map(Child::name).collect(Collectors.toSet()));
        Launches after = new Launches(layout, data, before.code());
        launches = after;
        note("Scaling to " + executors + " executors");
        for (Child child : children) {
            if (layout.places().stream().noneMatch(place -> place.name().equals(child.name()))) {
                child.retire();
            }
        }
        for (Layout.Place place : layout.places()) {
            if (!before.layout().places().contains(place)) {
                launch(place, after);
            }
        }
        data.publish(layout);
    }

    private void await(Supplier<@Nullable String> lack, long deadline) throws InterruptedException {
        for (String lacking = lack.get(); lacking != null; lacking = lack.get()) {
            requireAllAlive();
            if (System.nanoTime() - deadline > 0) {
                throw new CommandException("The platform is not ready after " + START_TIMEOUT.toMinutes() + " minutes: "
                        + lacking + "." + seeLog(NAME));
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    private synchronized void requireAllAlive() throws InterruptedException {
        requireNotStopped();
        for (Child child : children) {
            if (!child.isAlive()) {
                throw new CommandException(
                        child.name() + " could not start (" + child.causeOfDeath() + ")." + seeLog(child.name()));
            }
        }
    }

    private void requireNotStopped() {
        if (stopped) {
            throw new CommandException("The platform was stopped before it was ready.");
        }
    }

    private String seeLog(String process) {
        return throwAway
                ? ""
                : " See " + (process.equals(NAME) ? data.log(process).getParent() : data.log(process)) + ".";
    }

    private static void requireBroker(String address) {
        try {
            Ports.knock(address);
        } catch (IOException e) {
            throw new CommandException(
                    "Cannot reach the Kafka broker at " + address + " (" + e
                            + "). Check --kafka, or leave it out for an embedded broker.",
                    e);
        }
    }

    private void note(String event) {
        byte[] line = (Instant.now() + " " + event + "\n").getBytes(StandardCharsets.UTF_8);
        log.write(line, 0, line.length);
    }
}
