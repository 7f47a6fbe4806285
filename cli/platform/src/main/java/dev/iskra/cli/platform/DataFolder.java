package dev.iskra.cli.platform;

import static java.util.Objects.requireNonNull;

import dev.iskra.cli.submit.CommandException;
import dev.iskra.driver.ClientHome;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** All that one platform keeps on disk. */
record DataFolder(Path root) {
    private static final int SECRET_BYTES = 24;
    private static final int STICKY = 01000;

    static DataFolder ofUser() {
        return new DataFolder(ClientHome.dataFolder());
    }

    /** Makes the folder if need be, and shuts other users out of it. */
    DataFolder prepare() throws IOException {
        // A class path splits at colons, and Kafka's list of folders at commas.
        if (root.toString().contains(":") || root.toString().contains(",")) {
            throw new CommandException(
                    "A platform cannot run in " + root + ". Set ISKRA_DATA to a path with no colon or comma.");
        }
        if (!Files.isDirectory(root)) {
            Files.createDirectories(root);
        }
        if (((Integer) Files.getAttribute(root, "unix:mode") & STICKY) != 0) {
            throw new CommandException(root + " is shared between users. Set ISKRA_DATA to a folder of Iskra's own.");
        }
        Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
        Files.createDirectories(run());
        return this;
    }

    Path run() {
        return root.resolve("run");
    }

    Path log(String process) {
        return root.resolve("logs").resolve(process + ".log");
    }

    Path work(String process) {
        return root.resolve("work").resolve(process);
    }

    PidFiles pids() {
        return new PidFiles(run());
    }

    String token() throws IOException {
        return secret("token");
    }

    String viewerToken() throws IOException {
        return secret("viewer-token");
    }

    /** Also leaves the whole login in a file, as Kafka's own tools read it. */
    String kafkaSubmitterPassword() throws IOException {
        String password = secret("kafka-submitter-password");
        writeWhole(root.resolve("kafka-submitter.properties"), """
                security.protocol=SASL_PLAINTEXT
                sasl.mechanism=PLAIN
                sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required \
                username="submitter" password="%s";
                """.formatted(password));
        return password;
    }

    String kafkaPassword() throws IOException {
        return secret("kafka-password");
    }

    /** Waits for the lock, which lasts until the result is closed or this process ends. */
    Closeable lock(String name) throws IOException {
        FileChannel file =
                FileChannel.open(run().resolve(name + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        file.lock();
        return file;
    }

    void publish(Layout layout) throws IOException {
        writeWhole(layoutFile(), JsonMapper.shared().writeValueAsString(layout));
    }

    /** That of the platform which started last, or null. */
    @Nullable
    Layout layout() throws IOException {
        try {
            return JsonMapper.shared().readValue(Files.readString(layoutFile()), Layout.class);
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    Layout runningLayout() throws IOException {
        Layout layout = pids().alive().containsKey(Supervisor.NAME) ? layout() : null;
        if (layout == null) {
            throw new CommandException("Iskra is not running in " + root + ". Start it with `iskra up`.");
        }
        return layout;
    }

    void requestExecutors(int count) throws IOException {
        writeWhole(scaleFile(), Integer.toString(count));
    }

    /** Null unless `iskra scale` has asked since the last call. */
    @Nullable
    Integer takeRequestedExecutors() throws IOException {
        if (!Files.exists(scaleFile())) {
            return null;
        }
        String count = Files.readString(scaleFile());
        Files.delete(scaleFile());
        return Integer.valueOf(count);
    }

    /** Readers see the old content or the new, and only the owner can read it. */
    static void writeWhole(Path file, String content) throws IOException {
        Path partial = Files.createTempFile(requireNonNull(file.getParent()), ".partial", "");
        Files.writeString(partial, content);
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private Path scaleFile() {
        return run().resolve("scale");
    }

    private Path layoutFile() {
        return run().resolve("layout.json");
    }

    /** Generated at first use. */
    private String secret(String name) throws IOException {
        Path file = root.resolve(name);
        if (!Files.exists(file) || Files.readString(file).isBlank()) {
            byte[] random = new byte[SECRET_BYTES];
            new SecureRandom().nextBytes(random);
            writeWhole(file, HexFormat.of().formatHex(random) + "\n");
        }
        return Files.readString(file).strip();
    }
}
