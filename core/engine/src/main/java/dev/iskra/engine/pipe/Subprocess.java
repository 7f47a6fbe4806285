package dev.iskra.engine.pipe;

import dev.iskra.engine.Unchecked;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * A running command, with a thread on each of its three streams. The task waits only for their events, so no full
 * pipe can block it, and killing it always gets through.
 */
final class Subprocess implements AutoCloseable {
    private static final int BATCHES_AHEAD = 4;
    private static final int BATCH_CHARS = 32 << 10;
    private static final int QUOTED_CHARS = 1000;
    private static final long ERRORS_WAIT_MILLIS = 1000;

    private final List<String> command;
    private final Charset charset;
    private final Process process;
    private final BlockingQueue<Batch> input = new LinkedBlockingQueue<>();
    private final BlockingQueue<Event> events = new ArrayBlockingQueue<>(4 * BATCHES_AHEAD);
    private final Thread writer;
    private final Thread reader;
    private final Thread errorRelay;
    private volatile String lastErrors = "";
    private boolean fed;

    sealed interface Event {}

    /** The command has room for one more batch. */
    record Hungry() implements Event {}

    /** Whole lines, but for the last one of all. */
    record Wrote(String text) implements Event {}

    /** Its output has ended, with a failure or without. */
    record Ended(@Nullable Throwable failure) implements Event {}

    private record Batch(String text, boolean last) {}

    Subprocess(ProcessBuilder builder, Charset charset) throws IOException {
        this.charset = charset;
        command = builder.command();
        process = builder.start();
        for (int i = 0; i < BATCHES_AHEAD; i++) {
            events.add(new Hungry());
        }
        errorRelay = start("errors", this::relayErrors); // First, since the reader waits for it.
        writer = start("input", this::writeInput);
        reader = start("output", this::readOutput);
    }

    /** Throws in place of the last event if the command has failed. */
    Event nextEvent() throws InterruptedException {
        Event event = events.take();
        while (fed && event instanceof Hungry) {
            event = events.take();
        }
        if (event instanceof Ended ended) {
            requireSuccess(ended.failure());
        }
        return event;
    }

    /** Answers one {@link Hungry}. */
    void feed(String text, boolean last) {
        fed = last;
        input.add(new Batch(text, last));
    }

    @Override
    public void close() {
        writer.interrupt();
        reader.interrupt();
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            // Unlike the process's own method, this does not wait for a thread that is blocked on one of its streams.
            process.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private void requireSuccess(@Nullable Throwable failure) {
        if (failure instanceof CharacterCodingException) {
            throw new IllegalStateException(
                    "The output of `" + String.join(" ", command) + "` is not " + charset
                            + ". Give its encoding to pipe.",
                    failure);
        }
        if (failure != null) {
            throw Unchecked.rethrow(failure);
        }
        if (process.exitValue() != 0) {
            throw new IllegalStateException("Subprocess exited with status " + process.exitValue() + ". Command ran: "
                    + String.join(" ", command) + (lastErrors.isBlank() ? "" : "\n" + lastErrors.strip()));
        }
    }

    private void writeInput() {
        // A stream's encoder writes a byte order mark once, and String.getBytes would for each batch.
        try (Writer stream = new OutputStreamWriter(process.getOutputStream(), charset)) {
            for (boolean last = false; !last; events.put(new Hungry())) {
                Batch batch = input.take();
                stream.write(batch.text());
                stream.flush();
                last = batch.last();
            }
        } catch (IOException | InterruptedException e) {
            // The command reads no more, as `head` does, or the task has ended. The exit status tells if all is well.
        }
    }

    private void readOutput() {
        try {
            events.put(new Ended(readToExit()));
        } catch (InterruptedException e) {
            // The task has ended.
        }
    }

    private @Nullable Throwable readToExit() throws InterruptedException {
        try (Reader stream = new InputStreamReader(process.getInputStream(), charset.newDecoder())) {
            char[] chars = new char[BATCH_CHARS];
            StringBuilder unfinished = new StringBuilder();
            for (int count = stream.read(chars); count >= 0; count = stream.read(chars)) {
                String read = new String(chars, 0, count);
                int end = read.lastIndexOf('\n') + 1;
                if (end == 0) {
                    end = read.lastIndexOf('\r', count - 2) + 1; // A line feed may yet follow one at the very end.
                }
                if (end > 0) {
                    events.put(new Wrote(unfinished.toString().concat(read.substring(0, end))));
                    unfinished.setLength(0);
                }
                unfinished.append(read, end, count);
            }
            events.put(new Wrote(unfinished.toString()));
            if (process.waitFor() != 0) {
                errorRelay.join(ERRORS_WAIT_MILLIS);
            }
            return null;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            return e;
        }
    }

    private void relayErrors() {
        try (InputStream stream = process.getErrorStream()) {
            byte[] bytes = new byte[8192];
            for (int count = stream.read(bytes); count >= 0; count = stream.read(bytes)) {
                System.err.write(bytes, 0, count);
                String text = lastErrors + new String(bytes, 0, count, charset);
                lastErrors = text.substring(Math.max(0, text.length() - QUOTED_CHARS));
            }
        } catch (IOException e) {
            // The command was killed.
        }
    }

    private static Thread start(String stream, Runnable work) {
        Thread thread = new Thread(work, "iskra-pipe-" + stream);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
