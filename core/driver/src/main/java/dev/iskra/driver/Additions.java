package dev.iskra.driver;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.files.Archive;
import dev.iskra.engine.task.ApplicationRuntime;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.SparkException;
import org.slf4j.LoggerFactory;

/** The files, archives and jars that a running application sends to its tasks. Each is copied when it is added. */
public final class Additions {
    private final ApplicationRuntime runtime;
    private final Holdings holdings;
    private final boolean local;

    /** Where each came from, by the name that tasks know it by. */
    private final Map<String, String> files = new LinkedHashMap<>();

    private final Map<String, String> archives = new LinkedHashMap<>();
    private final Set<String> jars = new LinkedHashSet<>();
    private int group;

    Additions(ApplicationRuntime runtime, Holdings holdings, boolean local) {
        this.runtime = runtime;
        this.holdings = holdings;
        this.local = local;
        jars.addAll(runtime.settings().list("spark.jars"));
    }

    /** As on Spark, adding a path again changes nothing. */
    public synchronized void addFile(String path, boolean recursive) {
        Address.Named file = Address.named(path);
        if (isNew(file)) {
            try {
                // Tasks that are running never see a part of it.
                Path copy = runtime.added().newFolder().resolve(file.name());
                if (!file.address().copyTo(copy, recursive, runtime.files())) {
                    throw new SparkException(
                            "Added file " + file.address() + " is a directory and recursive is not turned on.");
                }
                publish(Files.move(copy, runtime.added().root().resolve(file.name())));
                files.put(file.name(), originOf(file));
            } catch (IOException | SparkException e) {
                throw Unchecked.rethrow(e);
            }
        }
    }

    /** The driver unpacks it first, so executors get only a sound one. As on Spark, any other file is only copied. */
    public synchronized void addArchive(String path) {
        Address.Named archive = Address.named(path);
        if (isNew(archive)) {
            try {
                Path copy = runtime.added()
                        .archiveFolder(archive.name())
                        .resolve(archive.address().name());
                if (!archive.address().copyTo(copy, false, runtime.files())) {
                    throw new SparkException("Added archive " + archive.address() + " is a directory.");
                }
                if (new Archive(copy).isOfAKnownKind()) {
                    runtime.added().unpack(copy);
                    publish(copy);
                    Files.delete(copy);
                } else {
                    LoggerFactory.getLogger(Additions.class)
                            .warn(
                                    "{} is copied as it is: an archive's name ends with .zip, .jar, .tar, .tar.gz or .tgz.",
                                    archive.address());
                    publish(Files.move(copy, runtime.added().root().resolve(archive.name())));
                }
                archives.put(archive.name(), originOf(archive));
            } catch (IOException | SparkException e) {
                throw Unchecked.rethrow(e);
            }
        }
    }

    /** As on Spark, a jar that is not there is only reported: jobs often name one that they were submitted in. */
    public synchronized void addJar(String path) {
        Address address = new Address(path);
        String origin = originOf(address);
        if (jars.contains(origin)) {
            return;
        }
        try {
            Path copy = runtime.added().newFolder().resolve(address.name());
            if (!address.copyTo(copy, false, runtime.files())) {
                throw new FileNotFoundException(address + " is a folder");
            }
            for (Path part : JobJars.unpack(copy, runtime.settings())) {
                Path jar = part.equals(copy) ? copy : Files.move(part, copy.resolveSibling(part.getFileName()));
                publish(jar);
                runtime.loader().add(jar);
            }
            jars.add(origin);
        } catch (FileNotFoundException e) {
            LoggerFactory.getLogger(Additions.class).warn("addJar added nothing: {}.", e.getMessage());
        } catch (IOException e) {
            throw Unchecked.rethrow(e);
        }
    }

    public synchronized List<String> files() {
        return List.copyOf(files.values());
    }

    public synchronized List<String> jars() {
        return List.copyOf(jars);
    }

    public synchronized List<String> archives() {
        return List.copyOf(archives.values());
    }

    private boolean isNew(Address.Named added) {
        String earlier = files.getOrDefault(added.name(), archives.get(added.name()));
        if (earlier != null && !earlier.equals(originOf(added))) {
            throw new IllegalArgumentException(
                    "Cannot add " + added.address() + ": tasks know " + new Address(earlier) + " by the same name.");
        }
        return earlier == null;
    }

    /** Local tasks use the driver's own copies. */
    private void publish(Path added) throws IOException {
        if (!local) {
            if (group == 0) {
                group = holdings.newBlob();
            }
            runtime.added().publish(added, group);
        }
    }

    private static String originOf(Address address) {
        Path path = address.localPath();
        return path == null ? address.text() : path.toUri().toString();
    }

    private static String originOf(Address.Named added) {
        return originOf(added.address()) + (added.name().equals(added.address().name()) ? "" : "#" + added.name());
    }
}
