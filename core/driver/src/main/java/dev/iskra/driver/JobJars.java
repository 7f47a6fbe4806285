package dev.iskra.driver;

import dev.iskra.engine.Settings;
import dev.iskra.engine.files.FileStores;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Turns the jars that users name into local files that a class loader can read. Copies last as long as the JVM. */
public final class JobJars {
    private static final String BOOT_CLASSES = "BOOT-INF/classes/";
    private static final String BOOT_LIBRARIES = "BOOT-INF/lib/";

    private JobJars() {}

    /** The class path that the named jars make, without repeats. */
    public static List<Path> classPath(List<String> names, Settings settings, ClassLoader loader) throws IOException {
        Set<Path> jars = new LinkedHashSet<>();
        for (String name : new LinkedHashSet<>(names)) {
            jars.addAll(unpack(locate(name, "jar", settings, loader), settings));
        }
        return List.copyOf(jars);
    }

    /** The file itself if it is local, else a copy. {@code kind} is what a message calls it. */
    public static Path locate(String name, String kind, Settings settings, ClassLoader loader) throws IOException {
        Address address = new Address(name);
        Path local = address.localPath();
        if (local != null) {
            if (!Files.isRegularFile(local)) {
                throw missing(kind, address);
            }
            return local;
        }
        Path copy = temporary(newFolder(settings).resolve(address.name()));
        try (FileStores stores = new FileStores(settings, loader)) {
            if (!address.copyTo(copy, false, stores)) {
                throw missing(kind, address);
            }
            return copy;
        } catch (FileNotFoundException e) {
            throw missing(kind, address);
        }
    }

    /** A Spring Boot jar becomes a jar of its own classes and then its libraries. Any other file stays as it is. */
    public static List<Path> unpack(Path jar, Settings settings) throws IOException {
        ZipFile opened;
        try {
            opened = new ZipFile(jar.toFile());
        } catch (ZipException e) {
            return List.of(jar);
        }
        try (ZipFile nested = opened) {
            return nested.getEntry(BOOT_CLASSES) == null ? List.of(jar) : unpack(nested, newFolder(settings));
        }
    }

    private static List<Path> unpack(ZipFile nested, Path folder) throws IOException {
        List<Path> jars = new ArrayList<>(List.of(temporary(folder.resolve("classes.jar"))));
        Set<String> written = new HashSet<>();
        try (ZipOutputStream classes =
                new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jars.get(0))))) {
            for (ZipEntry entry : Collections.list(nested.entries())) {
                String name = entry.getName();
                // Spring Boot leaves a job's META-INF, with its services, at the top.
                String own = name.startsWith(BOOT_CLASSES)
                        ? name.substring(BOOT_CLASSES.length())
                        : name.startsWith("META-INF/") ? name : "";
                try (InputStream content = nested.getInputStream(entry)) {
                    if (name.startsWith(BOOT_LIBRARIES) && !entry.isDirectory()) {
                        Path library = temporary(
                                folder.resolve(jars.size() + "-" + Path.of(name).getFileName()));
                        Files.copy(content, library);
                        jars.add(library);
                    } else if (!own.isEmpty() && written.add(own)) {
                        ZipEntry moved = new ZipEntry(own);
                        moved.setTime(entry.getTime()); // The same bytes each time, so that a platform has them once.
                        classes.putNextEntry(moved);
                        content.transferTo(classes);
                    }
                }
            }
        }
        return jars;
    }

    private static Path newFolder(Settings settings) throws IOException {
        return temporary(Files.createTempDirectory(
                Files.createDirectories(settings.localFolder()).toAbsolutePath(), "iskra-jars-"));
    }

    /** Deleted after the shutdown hooks, which may still load classes. */
    private static Path temporary(Path path) {
        path.toFile().deleteOnExit();
        return path;
    }

    private static IskraException missing(String kind, Address address) {
        return new IskraException(
                ErrorCode.INVALID_SETTING,
                "There is no " + kind + " at " + address + ".",
                "Give a file's path, or its HDFS, HTTP(S) or FTP address.");
    }
}
