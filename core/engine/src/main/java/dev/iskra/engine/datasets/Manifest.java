package dev.iskra.engine.datasets;

import dev.iskra.engine.files.FileStore;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.Format;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Properties;

/**
 * What is known of a version. It is stored as Java properties, and never changes.
 *
 * @param draft the id of the {@link Draft} that it was
 */
public record Manifest(String draft, long bytes, int files, Instant published, Author author) {
    static Manifest read(FileStore store, String path) throws IOException {
        Properties fields = new Properties();
        try (InputStream file = store.open(path, 0)) {
            fields.load(file);
            int format = Integer.parseInt(fields.getProperty("format", ""));
            if (format != Format.DATASET.version()) {
                throw Format.DATASET.refusal(path, format, "Use that Iskra, or delete that version of the dataset.");
            }
            return new Manifest(
                    fields.getProperty("draft", ""),
                    Long.parseLong(fields.getProperty("bytes", "")),
                    Integer.parseInt(fields.getProperty("files", "")),
                    Instant.ofEpochMilli(Long.parseLong(fields.getProperty("published", ""))),
                    new Author(
                            fields.getProperty("application", ""),
                            fields.getProperty("applicationName", ""),
                            Integer.parseInt(fields.getProperty("job", "")),
                            fields.getProperty("callSite", "")));
        } catch (IllegalArgumentException e) {
            throw new IskraException(
                    ErrorCode.UNREADABLE_INPUT,
                    "Cannot read " + path + ": " + e.getMessage() + ".",
                    "Restore it from a backup, or delete that version.",
                    e);
        }
    }

    void write(FileStore store, String path) throws IOException {
        Properties fields = new Properties();
        fields.setProperty("format", Integer.toString(Format.DATASET.version()));
        fields.setProperty("draft", draft);
        fields.setProperty("bytes", Long.toString(bytes));
        fields.setProperty("files", Integer.toString(files));
        fields.setProperty("published", Long.toString(published.toEpochMilli()));
        fields.setProperty("application", author.application());
        fields.setProperty("applicationName", author.applicationName());
        fields.setProperty("job", Integer.toString(author.job()));
        fields.setProperty("callSite", author.callSite());
        try (OutputStream file = store.create(path)) {
            fields.store(file, null);
        }
    }
}
