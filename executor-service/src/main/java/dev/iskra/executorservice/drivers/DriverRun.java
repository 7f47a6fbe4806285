package dev.iskra.executorservice.drivers;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.batches.BatchSpec;
import dev.iskra.support.DurableStore;
import dev.iskra.support.logs.LogWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One attempt of a batch: fetches its files, runs its driver, keeps its log and tells how it ended. */
final class DriverRun {
    private static final Logger LOG = LoggerFactory.getLogger(DriverRun.class);
    private static final Duration FLUSH_PERIOD = Duration.ofMillis(200);

    /** A process that the driver has left behind may hold the output open. */
    private static final Duration LAST_OUTPUT_WAIT = Duration.ofSeconds(5);

    private static final int MAX_FAILURE_CHARS = 8_000;
    private static final int LAST_WORDS_CHARS = 1_000;

    private final Order.StartDriver order;
    private final DriverSettings settings;
    private final Fetcher fetcher;
    private final LogWriter log;
    private final List<String> secrets;
    private final SecretMask mask;
    private final CompletableFuture<List<String>> fetched = new CompletableFuture<>();
    private @Nullable DriverJvm running;
    private volatile boolean stopped;
    private volatile byte[] lastOutput = new byte[0];

    private interface Chore {
        void run() throws IOException;
    }

    /** Gives a JVM of that shape. */
    interface Jvms {
        DriverJvm take(DriverJvm.Shape shape) throws IOException;
    }

    DriverRun(Order.StartDriver order, DriverSettings settings, DurableStore store, String token) {
        this.order = order;
        this.settings = settings;
        fetcher = new Fetcher(store, settings.maxFile().toBytes(), () -> stopped);
        log = new LogWriter(
                store, order.folder(), order.attempt(), settings.maxLog().toBytes());
        secrets = order.spec().secrets().values();
        mask = new SecretMask(Stream.concat(secrets.stream(), Stream.of(token)).toList());
    }

    /** Reports once, when the log is whole. */
    void run(Jvms jvms, java.util.function.Consumer<Input.DriverEnded> report) {
        DriverJvm jvm = null;
        Integer exitCode = null;
        String failure;
        try {
            jvm = jvms.take(DriverJvm.Shape.of(order.spec()));
            launch(jvm, awaitArguments(jvm));
            follow(jvm);
            exitCode = jvm.exitCode();
            failure = exitCode == 0 ? null : explain(exitCode, jvm.failure());
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            failure = "The driver could not be run. " + (e instanceof IOException ? e.getMessage() : e);
            append(mask.next(("iskra: " + failure + "\n").getBytes(StandardCharsets.UTF_8)));
        }
        append(mask.rest());
        keeping(log::close);
        report.accept(new Input.DriverEnded(
                order.batch(),
                order.attempt(),
                exitCode,
                failure == null ? null : shortened(mask.hide(failure)),
                stopped));
        if (jvm != null) {
            keeping(jvm::close);
        }
    }

    /** Does nothing to a driver that has ended by itself. */
    synchronized void stop(boolean atOnce) {
        stopped |= running == null || running.isAlive();
        fetched.complete(List.of());
        if (running != null && atOnce) {
            running.kill();
        } else if (running != null) {
            running.stop();
        }
    }

    private synchronized void launch(DriverJvm jvm, List<String> arguments) throws IOException {
        if (stopped) {
            throw new InterruptedIOException("It was stopped first.");
        }
        running = jvm;
        Map<String, String> properties = new LinkedHashMap<>();
        properties.put(BatchSpec.ATTEMPT, order.batch() + "/" + order.attempt());
        secrets.forEach(secret -> properties.put(BatchSpec.SECRET + properties.size(), secret));
        jvm.launch(properties, arguments);
    }

    /** On a thread of its own, since a read from a silent server cannot be interrupted, and a stop must not wait for it. */
    private List<String> awaitArguments(DriverJvm jvm) throws IOException, InterruptedException {
        Thread fetching = new Thread(
                () -> {
                    try {
                        fetched.complete(arguments(jvm));
                    } catch (IOException | RuntimeException | Error e) {
                        fetched.completeExceptionally(e);
                    }
                },
                "iskra-driver-fetch");
        fetching.setDaemon(true);
        fetching.start();
        try {
            return fetched.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getMessage(), e);
        }
    }

    private List<String> arguments(DriverJvm jvm) throws IOException {
        BatchSpec spec = order.spec();
        Map<String, String> conf = new LinkedHashMap<>(spec.conf());
        putFetched(conf, "spark.jars", spec.jars(), i -> jvm.folder().resolve("jar-" + i));
        putFetched(conf, "spark.files", spec.files(), i -> jvm.workingFolder());
        putFetched(conf, "spark.archives", spec.archives(), i -> jvm.folder().resolve("archive-" + i));
        List<String> arguments = new ArrayList<>(List.of("--master=" + settings.master(), "--deploy-mode=client"));
        conf.forEach((key, value) -> arguments.add("--conf=" + key + "=" + value));
        if (spec.className() != null) {
            arguments.add("--class=" + spec.className());
        }
        arguments.add(fetcher.fetch(spec.jar(), jvm.folder().resolve("jar")));
        arguments.addAll(spec.args());
        return arguments;
    }

    private void putFetched(
            Map<String, String> conf, String key, List<BatchSpec.Resource> resources, IntFunction<Path> folder)
            throws IOException {
        List<String> copies = new ArrayList<>();
        for (BatchSpec.Resource resource : resources) {
            copies.add(fetcher.fetch(resource, folder.apply(copies.size())));
        }
        if (!copies.isEmpty()) {
            conf.put(key, String.join(",", copies));
        }
    }

    private void follow(DriverJvm jvm) throws InterruptedException {
        Thread reader = new Thread(() -> keeping(() -> copyOutput(jvm.output())), "iskra-driver-output");
        reader.setDaemon(true);
        reader.start();
        while (!jvm.awaitExit(FLUSH_PERIOD)) {
            keeping(log::flush);
        }
        reader.join(FLUSH_PERIOD.toMillis());
        if (reader.isAlive()) {
            jvm.kill();
            reader.join(LAST_OUTPUT_WAIT.toMillis());
        }
    }

    private void copyOutput(InputStream output) throws IOException {
        byte[] buffer = new byte[64 << 10];
        for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
            append(mask.next(Arrays.copyOf(buffer, count)));
        }
    }

    private void append(byte[] bytes) {
        byte[] last = Arrays.copyOf(lastOutput, lastOutput.length + bytes.length);
        System.arraycopy(bytes, 0, last, lastOutput.length, bytes.length);
        lastOutput = Arrays.copyOfRange(last, Math.max(0, last.length - LAST_WORDS_CHARS), last.length);
        keeping(() -> log.append(bytes));
    }

    private String explain(int exitCode, @Nullable String thrown) {
        if (thrown != null) {
            return thrown;
        }
        String said = new String(lastOutput, StandardCharsets.UTF_8).strip();
        return "The driver exited with " + exitCode
                + (exitCode == 137 ? ", as after SIGKILL; the machine may have run out of memory." : ".")
                + (said.isEmpty() ? "" : " Its log ends:\n" + said);
    }

    private static String shortened(String text) {
        return text.length() <= MAX_FAILURE_CHARS
                ? text
                : text.substring(0, MAX_FAILURE_CHARS) + "\n(The log has the rest.)";
    }

    /** Trouble with the log or the folder must not change the batch's outcome. */
    private void keeping(Chore chore) {
        try {
            chore.run();
        } catch (IOException | RuntimeException e) {
            LOG.warn("Cannot keep the log or clear the folder of batch {}: {}", order.batch(), e.toString());
        }
    }
}
