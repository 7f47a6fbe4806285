package dev.iskra.cli.platform;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** A process's output. When NAME.log is full it becomes NAME.log.1, in place of the one before. */
final class LogFile extends OutputStream {
    private static final long DEFAULT_LIMIT_BYTES = 8 << 20;

    private final Path file;
    private final long limit;
    private OutputStream output;
    private long size;

    LogFile(Path file) throws IOException {
        this(file, DEFAULT_LIMIT_BYTES);
    }

    LogFile(Path file, long limit) throws IOException {
        this.file = file;
        this.limit = limit;
        output = open(file);
        size = Files.size(file);
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        try {
            if (size + length > limit) {
                output.close();
                if (Files.exists(file)) {
                    Files.move(
                            file, file.resolveSibling(file.getFileName() + ".1"), StandardCopyOption.REPLACE_EXISTING);
                }
                output = open(file);
                size = 0;
            }
            output.write(bytes, offset, length);
            size += length;
        } catch (IOException e) {
            // A full disk loses log lines. Were they left unread, the process would block on its output.
        }
    }

    @Override
    public synchronized void close() throws IOException {
        output.close();
    }

    private static OutputStream open(Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
