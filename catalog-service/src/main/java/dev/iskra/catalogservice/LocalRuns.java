package dev.iskra.catalogservice;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.Format;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.events.EventFiles;
import dev.iskra.protocol.events.Notice;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.support.EventJson;
import dev.iskra.support.Topics;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Carries the {@link EventFiles} of this machine's local runs to the events topic, from where they go the way of all
 * events. A file is deleted once its writer is done with it and the broker has all of it. After a restart the files are
 * sent again from their starts, which changes nothing.
 */
@Component
final class LocalRuns {
    private static final Logger LOG = LoggerFactory.getLogger(LocalRuns.class);
    private static final long PERIOD_MILLIS = 200;

    /** A writer locks its new file at once, so one that stays empty this long has been left. */
    private static final long EMPTY_FILE_MILLIS = 60_000;

    private final @Nullable Path folder;
    private final Topics topics;
    private final KafkaTemplate<String, byte[]> kafka;
    private final Map<String, Reading> readings = new HashMap<>();

    private static final class Reading {
        long position;

        @Nullable
        Notice last;

        boolean damaged;

        /** Of another version of Iskra, whose catalog may yet collect it. */
        boolean foreign;

        boolean warned;
    }

    LocalRuns(@Value("${iskra.data:}") String dataFolder, KafkaTemplate<String, byte[]> kafka, Topics topics) {
        this.topics = topics;
        folder = dataFolder.isBlank() ? null : EventFiles.folderIn(Path.of(dataFolder));
        this.kafka = kafka;
    }

    @Scheduled(fixedDelay = PERIOD_MILLIS)
    void collect() throws InterruptedException {
        List<String> names = names();
        readings.keySet().retainAll(new HashSet<>(names));
        // A file that fails holds up the later ones of its own application, whose events must stay in order.
        Set<String> heldUp = new HashSet<>();
        for (String name : names) {
            Reading reading = readings.computeIfAbsent(name, unused -> new Reading());
            try {
                if (!reading.foreign && !heldUp.contains(EventFiles.applicationOf(name))) {
                    collect(name, reading);
                }
            } catch (NoSuchFileException e) {
                // A local run has made room for its own.
            } catch (IOException | ExecutionException e) {
                heldUp.add(EventFiles.applicationOf(name));
                if (!reading.warned) {
                    reading.warned = true;
                    LOG.warn("Cannot collect {}; it will be tried again: {}", name, e.toString());
                }
            }
        }
    }

    private void collect(String name, Reading reading) throws IOException, InterruptedException, ExecutionException {
        Path path = requireNonNull(folder).resolve(name);
        String application = EventFiles.applicationOf(name);
        long modified = Files.getLastModifiedTime(path).toMillis();
        try (FileChannel file = FileChannel.open(path)) {
            // In this order, since a file is locked before it is written to, and complete before it is let go.
            boolean done =
                    (file.size() > 0 || System.currentTimeMillis() - modified > EMPTY_FILE_MILLIS) && !isLocked(file);
            if (!reading.damaged) {
                send(application, file, reading);
            }
            if (!done || reading.foreign) {
                return;
            }
        }
        Notice last = reading.last;
        if (last != null && !(last.event() instanceof Event.ApplicationEnded) && !hasSuccessor(name)) {
            Event end = new Event.ApplicationEnded(
                    application, Math.max(modified, last.event().time()), "The driver's process died.");
            send(application, List.of(new Notice(last.offset() + 1, 0, end)));
        }
        Files.delete(path);
    }

    /** Sends the whole frames that are new. */
    private void send(String application, FileChannel file, Reading reading)
            throws IOException, InterruptedException, ExecutionException {
        DataInputStream frames = new DataInputStream(Channels.newInputStream(file.position(reading.position)));
        while (file.size() - reading.position >= Integer.BYTES) {
            int length = frames.readInt();
            if (length > file.size() - file.position()) {
                return;
            }
            List<Notice> notices;
            try {
                notices = Wire.unpack(Notice.class, frames.readNBytes(Math.max(0, length)));
            } catch (IskraException e) {
                reading.foreign = Format.isRefusal(e);
                reading.damaged = !reading.foreign;
                LOG.warn(
                        "{} a file of {}: {}",
                        reading.foreign ? "Kept" : "Skipped the rest of",
                        application,
                        e.getMessage());
                return;
            }
            send(application, notices);
            reading.position = file.position();
            reading.last = notices.isEmpty() ? reading.last : notices.get(notices.size() - 1);
        }
    }

    private void send(String application, List<Notice> notices) throws InterruptedException, ExecutionException {
        for (byte[] record : EventJson.pack(notices)) {
            kafka.send(topics.events(), application, record).get();
        }
    }

    private boolean hasSuccessor(String name) {
        String prefix = EventFiles.applicationOf(name) + ".";
        return list().anyMatch(other -> other.startsWith(prefix) && other.compareTo(name) > 0);
    }

    private List<String> names() {
        return list().sorted().toList();
    }

    private Stream<String> list() {
        String[] names = folder == null ? null : folder.toFile().list();
        return names == null ? Stream.empty() : Stream.of(names).filter(name -> name.endsWith(EventFiles.ENDING));
    }

    private static boolean isLocked(FileChannel file) throws IOException {
        try (FileLock lock = file.tryLock(0, Long.MAX_VALUE, true)) {
            return lock == null;
        } catch (OverlappingFileLockException e) {
            return true;
        }
    }
}
