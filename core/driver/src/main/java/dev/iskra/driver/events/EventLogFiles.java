package dev.iskra.driver.events;

import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import dev.iskra.engine.Settings;
import dev.iskra.engine.files.FileStore;
import dev.iskra.engine.files.FileStores;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Locale;
import net.jpountz.lz4.LZ4BlockOutputStream;
import org.xerial.snappy.SnappyOutputStream;

/** An event log's files, with the names and codecs that Spark's History Server knows. */
final class EventLogFiles implements Closeable {
    private static final String FOLDER = "spark.eventLog.dir";
    private static final String CODEC = "spark.eventLog.compression.codec";
    private static final String UNFINISHED = ".inprogress";
    private static final int BUFFER_BYTES = 64 << 10;

    private final FileStores stores;
    private final FileStore store;
    private final String application;
    private final String codec;
    private final String folder;
    private final boolean rolling;

    /** Before compression. */
    private final long maxFileBytes;

    private OutputStream file;
    private int files;
    private long bytes;

    private EventLogFiles(String application, Settings settings, FileStores stores) throws IOException {
        this.application = application;
        this.stores = stores;
        codec = settings.flag("spark.eventLog.compress", true) ? codecOf(settings) : "";
        rolling = settings.flag("spark.eventLog.rolling.enabled", true);
        maxFileBytes = settings.bytes("spark.eventLog.rolling.maxFileSize", 'b', 128L << 20);
        String root = stores.qualify(settings.get(FOLDER, "/tmp/spark-events"), System.getProperty("user.dir"));
        folder = rolling ? root + "/eventlog_v2_" + application : root;
        store = stores.of(folder);
        if (FileStores.isLocal(root)) {
            // A log has settings and errors, so only the group may share it, as a History Server may need to.
            store.makeFolders(root);
            if (rolling) {
                Files.createDirectory(
                        Path.of(folder),
                        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwxrwx---")));
            } else {
                Files.createFile(
                        Path.of(marked() + UNFINISHED),
                        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-rw----")));
            }
        }
        store.makeFolders(folder);
        if (rolling) {
            store.create(marked() + UNFINISHED).close();
        }
        file = open();
    }

    static EventLogFiles create(String application, Settings settings, ClassLoader loader) throws IOException {
        FileStores stores = new FileStores(settings, loader);
        try {
            return new EventLogFiles(application, settings, stores);
        } catch (IOException | IllegalArgumentException e) {
            stores.close();
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "Cannot start the event log (" + e + ").",
                    "Set " + FOLDER + " to a folder that the driver can write to.",
                    e);
        }
    }

    void write(ByteArrayOutputStream line) throws IOException {
        if (rolling && bytes > 0 && bytes + line.size() > maxFileBytes) {
            file.close();
            file = open();
        }
        line.writeTo(file);
        bytes += line.size();
    }

    void flush() throws IOException {
        file.flush();
    }

    @Override
    public void close() throws IOException {
        try (stores) {
            file.close();
            store.rename(marked() + UNFINISHED, marked());
        }
    }

    /** The file whose name tells whether the application has ended. */
    private String marked() {
        return folder + "/" + (rolling ? "appstatus_" + application : application + extension());
    }

    private String extension() {
        return codec.isEmpty() ? "" : "." + codec;
    }

    private OutputStream open() throws IOException {
        bytes = 0;
        OutputStream plain = store.create(
                rolling ? folder + "/events_" + ++files + "_" + application + extension() : marked() + UNFINISHED);
        OutputStream encoded =
                switch (codec) {
                    case "zstd" -> new ZstdOutputStreamNoFinalizer(plain, 1).setCloseFrameOnFlush(true);
                    case "lz4" -> new LZ4BlockOutputStream(plain);
                    case "snappy" -> new SnappyOutputStream(plain);
                    default -> plain;
                };
        return new BufferedOutputStream(encoded, BUFFER_BYTES);
    }

    private static String codecOf(Settings settings) {
        return switch (settings.get(CODEC, "zstd").strip().toLowerCase(Locale.ROOT)) {
            case "zstd", "org.apache.spark.io.zstdcompressioncodec" -> "zstd";
            case "lz4", "org.apache.spark.io.lz4compressioncodec" -> "lz4";
            case "snappy", "org.apache.spark.io.snappycompressioncodec" -> "snappy";
            case "none" -> "";
            default -> throw settings.invalid(CODEC, "zstd, lz4, snappy or none");
        };
    }
}
