package dev.iskra.cli.platform;

import static java.util.Objects.requireNonNull;

import dev.iskra.cli.archive.Folders;
import dev.iskra.cli.batches.Terminal;
import dev.iskra.cli.submit.CommandException;
import dev.iskra.engine.datasets.DatasetAddress;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.UUID;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Unpacks a version's archive as it arrives. {@code files} is how many it must hold. */
record Download(DatasetApi api, DatasetAddress version, int files) {
    private static final int BUFFER_BYTES = 64 << 10;

    private interface Receiver {
        void take(String path, InputStream content) throws IOException;
    }

    void into(Path folder) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw new CommandException(folder + " exists already. Name a new folder.");
        }
        Path parent = Files.createDirectories(
                requireNonNull(folder.toAbsolutePath().normalize().getParent()));
        Path partial = Files.createDirectory(parent.resolve(".iskra-download-" + UUID.randomUUID()));
        // Also after Ctrl-C.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(partial), "remove-download"));
        unpack((path, content) -> {
            Path file = partial.resolve(path).normalize();
            if (!file.startsWith(partial)) {
                throw new IOException("the path " + path + " leads out of the folder");
            }
            Files.createDirectories(requireNonNull(file.getParent()));
            try (OutputStream target = new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES)) {
                content.transferTo(target);
            }
        });
        Files.move(partial, folder);
    }

    void print() throws IOException {
        // System.out would hide a full disk.
        OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), BUFFER_BYTES);
        try {
            unpack((path, content) -> {
                content.transferTo(out);
                out.flush();
            });
        } catch (CommandException e) {
            // A reader such as head has had enough.
            if (!(e.getCause() instanceof IOException cause && "Broken pipe".equals(cause.getMessage()))) {
                throw e;
            }
        }
    }

    private void unpack(Receiver receiver) throws IOException {
        InputStream archive = api.archive(version);
        int received = 0;
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(archive, BUFFER_BYTES))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                receiver.take(entry.getName(), zip);
                received++;
            }
            if (received != files) {
                throw new EOFException(received + " of " + files + " files came");
            }
        } catch (IOException e) {
            throw new CommandException(
                    "The download of " + version + " broke off (" + Terminal.line(e.toString()) + ").", e);
        }
    }

    private static void remove(Path partial) {
        try {
            Folders.delete(partial);
        } catch (IOException e) {
            System.err.println("iskra: Cannot remove " + partial + ": " + e);
        }
    }
}
