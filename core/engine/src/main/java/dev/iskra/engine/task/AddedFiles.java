package dev.iskra.engine.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.iskra.engine.blocks.Blocks;
import dev.iskra.engine.blocks.PageSink;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.files.Archive;
import dev.iskra.protocol.BlockRef;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One process's copies of the files, archives and jars that an application added. The driver publishes each addition as a
 * numbered blob, and a job's properties say how many there were, so an executor fetches those it lacks before a task.
 */
public final class AddedFiles implements Closeable {
    /** Its value is the blobs' group and their number. */
    private static final String PROPERTY = "iskra.added";

    private static final String FILES = "files";
    private static final String JARS = "jars";
    private static final String ARCHIVES = "archives";
    private static final int PAGE_BYTES = 1 << 20;

    private final Path parent;
    private final JarLoader loader;
    private final Blocks blocks;
    private @Nullable Path folder;
    private volatile int count;
    private volatile @Nullable String published;

    AddedFiles(Path parent, JarLoader loader, Blocks blocks) {
        this.parent = parent;
        this.loader = loader;
        this.blocks = blocks;
    }

    /** The folder that has each added file under its name. */
    public Path root() throws IOException {
        return folder().resolve(FILES);
    }

    /** The added files and folders, without making {@link #root} for the question. */
    public synchronized List<Path> files() throws IOException {
        if (folder == null) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(root())) {
            return files.toList();
        }
    }

    /** An empty folder, which goes with the application. */
    public Path newFolder() throws IOException {
        return Files.createTempDirectory(folder().resolve(JARS), "");
    }

    /** An empty folder for the archive that tasks will know as {@code name}. */
    public Path archiveFolder(String name) throws IOException {
        Path folder = folder().resolve(ARCHIVES).resolve(name);
        delete(folder);
        return Files.createDirectories(folder);
    }

    /** Unpacks the file of an {@link #archiveFolder} into {@link #root}, where it appears whole or not at all. */
    public void unpack(Path archive) throws IOException {
        Path target = root().resolve(requireNonNull(archive.getParent()).getFileName());
        if (!Files.exists(target)) {
            Path partial = newFolder();
            try {
                new Archive(archive).unpackInto(partial);
                Files.move(partial, target);
            } finally {
                delete(partial);
            }
        }
    }

    /** Sends executors a file or folder of {@link #root}, a jar of a {@link #newFolder} or an archive. */
    public synchronized void publish(Path added, int group) throws IOException {
        PageSink pages = blocks.create(BlockRef.blob(group, count));
        try (Stream<Path> tree = Files.walk(added)) {
            for (Path path : tree.toList()) {
                send(path, pages);
            }
        }
        pages.finish();
        count = count + 1;
        published = group + " " + count;
    }

    /** A job's properties, with what has been published so far. */
    public Map<String, String> announceIn(Map<String, String> properties) {
        String announcement = published;
        if (announcement == null) {
            return properties;
        }
        Map<String, String> all = new TreeMap<>(properties);
        all.put(PROPERTY, announcement);
        return all;
    }

    /** Fetches what a job's properties announce, unless it is here. */
    void catchUp(Map<String, String> properties) throws IOException {
        String announcement = properties.get(PROPERTY);
        if (announcement == null) {
            return;
        }
        String[] parts = announcement.split(" ", 2);
        int due = Integer.parseInt(parts[1]);
        if (count < due) {
            fetch(Integer.parseInt(parts[0]), due);
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (folder != null) {
            delete(folder);
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> tree = Files.walk(folder)) {
                for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(path);
                }
            }
        }
    }

    private synchronized Path folder() throws IOException {
        if (folder == null) {
            folder = Files.createTempDirectory(Files.createDirectories(parent).toAbsolutePath(), "iskra-added-");
            Files.createDirectory(folder.resolve(FILES));
            Files.createDirectory(folder.resolve(JARS));
        }
        return folder;
    }

    /** A page with the size, which is -1 for a folder, and the name; then the content. */
    private void send(Path path, PageSink pages) throws IOException {
        long size = Files.isDirectory(path) ? -1 : Files.size(path);
        pages.append(0, (size + " " + folder().relativize(path)).getBytes(UTF_8));
        if (size > 0) {
            try (InputStream content = Files.newInputStream(path)) {
                for (long left = size; left > 0; left -= PAGE_BYTES) {
                    pages.append(0, content.readNBytes(PAGE_BYTES));
                }
            }
        }
    }

    /** If a fetch breaks off, the next task's overwrites it. */
    private synchronized void fetch(int group, int due) throws IOException {
        for (; count < due; count = count + 1) {
            try (PageSource pages = blocks.read(List.of(BlockRef.blob(group, count)), 0)) {
                for (byte[] header = pages.next(); header != null; header = pages.next()) {
                    String[] fields = new String(header, UTF_8).split(" ", 2);
                    receive(folder().resolve(fields[1]), Long.parseLong(fields[0]), pages);
                }
            }
        }
    }

    private void receive(Path path, long size, PageSource pages) throws IOException {
        Files.createDirectories(size < 0 ? path : requireNonNull(path.getParent()));
        if (size < 0) {
            return;
        }
        try (OutputStream content = Files.newOutputStream(path)) {
            for (long left = size; left > 0; left -= PAGE_BYTES) {
                content.write(requireNonNull(pages.next(), "The blob ends within a file"));
            }
        }
        if (path.startsWith(root())) {
            path.toFile().setExecutable(true);
        } else if (path.startsWith(folder().resolve(ARCHIVES))) {
            unpack(path);
            Files.delete(path);
        } else {
            loader.add(path);
        }
    }
}
