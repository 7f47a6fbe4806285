package dev.iskra.driver;

import dev.iskra.engine.files.FileInfo;
import dev.iskra.engine.files.FileStore;
import dev.iskra.engine.files.FileStores;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A file as users name it: a path, or a {@code file:}, {@code http(s):}, {@code ftp:} or Hadoop address. */
public record Address(String text) {
    private static final int TIMEOUT_MILLIS = 60_000;
    private static final int MAX_REDIRECTS = 10;

    /** An address, and the name that tasks know its file by. */
    public record Named(Address address, String name) {}

    /** Reads {@code ADDRESS#NAME}. A local file whose own name has that sign is taken as it is. */
    public static Named named(String text) {
        Address whole = new Address(text);
        int sign = text.lastIndexOf('#');
        if (sign <= 0 || (whole.scheme().isEmpty() && Files.exists(Path.of(text)))) {
            return new Named(whole, whole.name());
        }
        Address address = new Address(text.substring(0, sign));
        String name = text.substring(sign + 1);
        if (name.contains("/") || name.equals(".") || name.equals("..")) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "Cannot add " + address + " as '" + name + "'.",
                    "Write a plain name after the #, with no folder.");
        }
        return new Named(address, name.isEmpty() ? address.name() : name);
    }

    /** Null unless it is on this machine. A {@code file:} URI is how a path with a comma stands in a list. */
    public @Nullable Path localPath() {
        return switch (scheme()) {
            case "" -> Path.of(text).toAbsolutePath().normalize();
            case "file", "local" -> Path.of(path()).toAbsolutePath().normalize();
            default -> null;
        };
    }

    /** The name that a copy gets. */
    public String name() {
        Path local = localPath();
        Path name = (local != null ? local : Path.of("/" + path()).normalize()).getFileName();
        if (name == null) {
            throw new IllegalArgumentException(this + " names no file");
        }
        return name.toString();
    }

    /** Copies it to {@code target}, and returns false instead if it is a folder and those are not wanted. */
    public boolean copyTo(Path target, boolean folders, FileStores stores) throws IOException {
        if (isOnWeb()) {
            download(target);
            return true;
        }
        Path local = localPath();
        String path = local != null ? local.toString() : text;
        FileStore store = stores.of(path);
        FileInfo found = store.stat(path);
        if (found == null) {
            throw new FileNotFoundException("File " + this + " does not exist");
        }
        if (found.isFolder() && !folders) {
            return false;
        }
        copy(store, found, target);
        return true;
    }

    /** Without a password, or a query that may be a signature. */
    @Override
    public String toString() {
        return isOnWeb() ? text.replaceFirst("//[^/]*@", "//").replaceFirst("\\?.*", "") : text;
    }

    public boolean isOnWeb() {
        return List.of("http", "https", "ftp").contains(scheme());
    }

    private String scheme() {
        int colon = text.indexOf(':');
        boolean has = (colon > 0 && text.indexOf('/') == colon + 1) || text.startsWith("file:");
        return has ? text.substring(0, colon).toLowerCase(Locale.ROOT) : "";
    }

    private String path() {
        try {
            URI uri = new URI(text);
            return uri.isOpaque() ? uri.getSchemeSpecificPart() : uri.getPath();
        } catch (URISyntaxException e) {
            return text.substring(scheme().length() + 1); // People write spaces as they are.
        }
    }

    private static void copy(FileStore store, FileInfo source, Path target) throws IOException {
        if (source.isFolder()) {
            Files.createDirectory(target);
            for (FileInfo member : store.list(source.path())) {
                copy(store, member, target.resolve(member.name()));
            }
        } else {
            try (InputStream content = store.open(source.path(), 0)) {
                save(content, target);
            }
        }
    }

    private void download(Path target) throws IOException {
        try {
            URLConnection connection = connect();
            try (InputStream content = connection.getInputStream()) {
                long bytes = save(content, target);
                if (bytes < connection.getContentLengthLong()) {
                    throw new EOFException("it broke off after " + bytes + " bytes");
                }
            }
        } catch (FileNotFoundException e) {
            throw new FileNotFoundException("File " + this + " does not exist");
        } catch (IOException | IllegalArgumentException e) {
            String cause = e instanceof IOException ? e.toString() : "it is not a well-formed address";
            throw new IskraException(
                    ErrorCode.UNREADABLE_INPUT,
                    "Cannot fetch " + this + " (" + cause + ").",
                    "Check the address and its server.");
        }
    }

    /** Follows redirects itself, since the JDK would take one from HTTP to HTTPS for the file. */
    private URLConnection connect() throws IOException {
        URI uri = URI.create(text.replace(" ", "%20"));
        for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
            URLConnection connection = uri.toURL().openConnection();
            connection.setConnectTimeout(TIMEOUT_MILLIS);
            connection.setReadTimeout(TIMEOUT_MILLIS);
            if (!(connection instanceof HttpURLConnection http)) {
                return connection;
            }
            http.setInstanceFollowRedirects(false);
            int status = http.getResponseCode();
            if (status == HttpURLConnection.HTTP_OK || status == HttpURLConnection.HTTP_NOT_FOUND) {
                return http;
            }
            String location = http.getHeaderField("Location");
            http.disconnect();
            if (status / 100 != 3 || location == null) {
                throw new IOException("the server answered " + status);
            }
            URI next = uri.resolve(location);
            if (!"https".equals(next.getScheme()) && !uri.getScheme().equalsIgnoreCase(next.getScheme())) {
                throw new IOException("the server redirects from " + uri.getScheme() + " to " + next.getScheme());
            }
            uri = next;
        }
        throw new IOException("the server redirects over " + MAX_REDIRECTS + " times");
    }

    /** As on Spark, a copy is executable, so that a script can be piped through. */
    private static long save(InputStream content, Path target) throws IOException {
        long bytes = Files.copy(content, target);
        target.toFile().setExecutable(true);
        return bytes;
    }
}
