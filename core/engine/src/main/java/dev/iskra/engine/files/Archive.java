package dev.iskra.engine.files;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** An archive that a job added: a zip, jar, tar or gzipped tar file, told apart by its name as on Spark. */
public final class Archive {
    private final Path file;
    private final String name;

    public Archive(Path file) {
        this.file = file;
        name = String.valueOf(file.getFileName());
    }

    public boolean isOfAKnownKind() {
        return isZip() || isGzipped() || endsWith(".tar");
    }

    /** Fills an empty folder. After a failure, a part of the archive may be there. */
    public void unpackInto(Path folder) {
        try {
            Unpacking target = new Unpacking(folder, Files.size(file));
            if (isZip()) {
                unzip(target);
            } else {
                untar(target);
            }
            target.finish();
        } catch (IOException | IllegalArgumentException e) {
            throw new IskraException(
                    ErrorCode.UNREADABLE_INPUT,
                    "Cannot unpack " + name + ": " + causeOf(e) + ".",
                    "Nothing of it was added.",
                    e);
        }
    }

    private void unzip(Unpacking target) throws IOException {
        try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntriesInPhysicalOrder())) {
                if (entry.isDirectory()) {
                    target.folder(entry.getName());
                    continue;
                }
                try (CheckedInputStream content = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                    if (entry.isUnixSymlink()) {
                        target.link(entry.getName(), new String(content.readNBytes(1 << 16), StandardCharsets.UTF_8));
                    } else {
                        target.file(entry.getName(), entry.getUnixMode(), entry.getSize(), content);
                    }
                    if (content.getChecksum().getValue() != entry.getCrc()) {
                        throw new IOException(entry.getName() + " is damaged");
                    }
                }
            }
        }
    }

    private void untar(Unpacking target) throws IOException {
        try (InputStream raw = new BufferedInputStream(Files.newInputStream(file));
                InputStream plain = isGzipped() ? new GZIPInputStream(raw, 1 << 16) : raw;
                TarArchiveInputStream tar = new TarArchiveInputStream(plain, "UTF-8")) {
            TarArchiveEntry entry = tar.getNextEntry();
            if (entry == null) {
                throw new IOException("it holds no entry of a tar file");
            }
            for (; entry != null; entry = tar.getNextEntry()) {
                if (!entry.isCheckSumOK()) {
                    throw new IOException("the header of an entry is damaged");
                } else if (entry.isDirectory()) {
                    target.folder(entry.getName());
                } else if (entry.isSymbolicLink()) {
                    target.link(entry.getName(), entry.getLinkName());
                } else if (entry.isLink()) {
                    target.hardLink(entry.getName(), entry.getLinkName());
                } else if (entry.isCharacterDevice() || entry.isBlockDevice() || entry.isFIFO()) {
                    throw new IOException(entry.getName() + " is a device or a pipe");
                } else {
                    target.file(entry.getName(), entry.getMode(), entry.getRealSize(), tar);
                }
            }
            // Gzip's checksum comes after the tar file's padding.
            plain.readNBytes(1 << 20);
        }
    }

    private static String causeOf(Exception failure) {
        if (failure instanceof FileAlreadyExistsException clash) {
            return "it holds two kinds of entry named "
                    + Path.of(String.valueOf(clash.getFile())).getFileName();
        }
        return failure instanceof EOFException ? "it is cut short" : String.valueOf(failure.getMessage());
    }

    private boolean isZip() {
        return endsWith(".zip") || endsWith(".jar");
    }

    private boolean isGzipped() {
        return endsWith(".tar.gz") || endsWith(".tgz");
    }

    private boolean endsWith(String ending) {
        return name.toLowerCase(Locale.ROOT).endsWith(ending);
    }
}
