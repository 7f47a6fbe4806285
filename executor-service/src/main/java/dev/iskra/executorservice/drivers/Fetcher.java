package dev.iskra.executorservice.drivers;

import static java.util.Objects.requireNonNullElse;

import dev.iskra.engine.Settings;
import dev.iskra.engine.files.FileStores;
import dev.iskra.protocol.batches.BatchSpec;
import dev.iskra.support.DurableStore;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Copies a batch's jars and files to its driver's folder, with the executor's own settings and none of the request's. */
final class Fetcher {
    private static final int TIMEOUT_MILLIS = 60_000;

    private final DurableStore store;
    private final long maxBytes;
    private final BooleanSupplier stopped;

    Fetcher(DurableStore store, long maxBytes, BooleanSupplier stopped) {
        this.store = store;
        this.maxBytes = maxBytes;
        this.stopped = stopped;
    }

    /** Returns the copy as spark-submit takes it in a list. */
    String fetch(BatchSpec.Resource resource, Path folder) throws IOException {
        if (stopped.getAsBoolean()) {
            throw new InterruptedIOException("It was stopped first.");
        }
        Path copy = Files.createDirectories(folder).resolve(resource.name());
        try {
            if (resource.stored()) {
                save(store.open(resource.address()), copy);
            } else {
                fetch(URI.create(resource.address()), copy);
            }
        } catch (FileNotFoundException e) {
            throw new IOException(
                    "Cannot fetch " + resource.name() + ": it does not exist, or is not a readable file.", e);
        } catch (IOException | RuntimeException e) {
            throw new IOException("Cannot fetch " + resource.name() + ": " + e, e);
        }
        return copy.toUri().toString().replace(",", "%2C") + (resource.alias() == null ? "" : "#" + resource.alias());
    }

    private void fetch(URI uri, Path copy) throws IOException {
        if (List.of("http", "https", "ftp").contains(uri.getScheme())) {
            download(uri, copy);
            return;
        }
        try (FileStores files = new FileStores(new Settings(Map.of()), Fetcher.class.getClassLoader())) {
            String path = uri.getScheme().equals("file")
                    ? uri.getPath()
                    : uri.getScheme() + "://" + requireNonNullElse(uri.getAuthority(), "") + uri.getPath();
            save(files.of(path).open(path, 0), copy);
        }
    }

    private void download(URI uri, Path copy) throws IOException {
        URLConnection connection = uri.toURL().openConnection();
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        if (connection instanceof HttpURLConnection http) {
            // The operator has allowed this address, and not where it may lead.
            http.setInstanceFollowRedirects(false);
            int status = http.getResponseCode();
            if (status != HttpURLConnection.HTTP_OK) {
                http.disconnect();
                throw new IOException("the server answered " + status
                        + (status / 100 == 3 ? ", and redirects are not followed" : ""));
            }
        }
        if (save(connection.getInputStream(), copy) < connection.getContentLengthLong()) {
            throw new EOFException("the download broke off");
        }
    }

    private long save(InputStream source, Path copy) throws IOException {
        long bytes = 0;
        try (source;
                OutputStream target = Files.newOutputStream(copy)) {
            byte[] buffer = new byte[64 << 10];
            for (int count = source.read(buffer); count >= 0; count = source.read(buffer)) {
                bytes += count;
                if (bytes > maxBytes) {
                    throw new IOException("it is over " + maxBytes + " bytes, the limit of iskra.drivers.max-file");
                }
                if (stopped.getAsBoolean()) {
                    throw new InterruptedIOException("the batch was stopped");
                }
                target.write(buffer, 0, count);
            }
        }
        copy.toFile().setExecutable(true);
        return bytes;
    }
}
