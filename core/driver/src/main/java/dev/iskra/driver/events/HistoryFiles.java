package dev.iskra.driver.events;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.iskra.protocol.events.EventFiles;
import dev.iskra.protocol.events.Notice;
import dev.iskra.protocol.wire.Wire;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Leaves a local application's events in {@link EventFiles}. Where no catalog collects them, the oldest make room. */
final class HistoryFiles implements Sink {
    private static final long FILE_BYTES = 8 << 20;
    private static final long FOLDER_BYTES = 64 << 20;

    /** What a small file counts for, so that their number is bounded too. */
    private static final long NOMINAL_BYTES = 64 << 10;

    /** Looking at every file would cost a short run more than writing its own. */
    private static final int STARTS_PER_PRUNING = 16;

    private final Path folder;
    private final String application;

    /** Each file starts with it, since the first may be gone by the time that it is read. */
    private @Nullable Notice start;

    private @Nullable FileOutputStream file;
    private int files;
    private long bytes;
    private long events;

    HistoryFiles(Path folder, String application) {
        this.folder = folder;
        this.application = application;
    }

    @Override
    public void take(List<Heard> batch) throws IOException {
        List<Notice> notices = new ArrayList<>(batch.size());
        for (Heard heard : batch) {
            notices.add(new Notice(events++, 0, heard.event()));
        }
        if (start == null) {
            start = notices.get(0);
        }
        for (byte[] frame : Wire.pack(Notice.class, Notice.condense(notices))) {
            write(file == null || bytes >= FILE_BYTES ? nextFile() : file, frame);
        }
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }

    /** The next is locked before the last is let go, or a reader would take the application for dead. */
    private FileOutputStream nextFile() throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        }
        FileOutputStream next = new FileOutputStream(
                folder.resolve(EventFiles.nameOf(application, files)).toFile());
        try (FileOutputStream last = file) {
            file = next;
            next.getChannel().lock();
            bytes = 0;
            if (last != null) {
                write(next, Wire.encode(Notice.class, requireNonNull(start)));
            }
        }
        if (files++ > 0 || application.hashCode() % STARTS_PER_PRUNING == 0) {
            prune();
        }
        return next;
    }

    private void write(FileOutputStream target, byte[] notices) throws IOException {
        target.write(EventFiles.frameOf(notices));
        bytes += notices.length;
    }

    private void prune() throws IOException {
        Map<Long, List<File>> byAge = new TreeMap<>(Collections.reverseOrder());
        for (File each : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            if (each.getName().endsWith(EventFiles.ENDING)) {
                long modified = each.lastModified();
                byAge.putIfAbsent(modified, new ArrayList<>());
                requireNonNull(byAge.get(modified)).add(each);
            }
        }
        long kept = 0;
        for (List<File> sameAge : byAge.values()) {
            for (File each : sameAge) {
                kept += Math.max(NOMINAL_BYTES, each.length());
                if (kept > FOLDER_BYTES) {
                    Files.deleteIfExists(each.toPath());
                }
            }
        }
    }
}
