package dev.iskra.gateway.batches;

import static java.util.Objects.requireNonNullElse;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.batches.BatchSpec.Resource;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/** Decides what a batch's addresses stand for, and refuses those that the operator has not allowed. */
@Component
@EnableConfigurationProperties(BatchSettings.class)
final class Sources {
    private static final int MAX_NAME_BYTES = 255;

    /** All that some server or file system might read as a way out of a folder. */
    private static final Pattern DEVIOUS_PATH =
            Pattern.compile("(^|/)\\.\\.?(/|$)|[\\\\;\\p{Cntrl}]|%(?i:2e|2f|5c|25)");

    private final Artifacts artifacts;
    private final List<URI> allowed = new ArrayList<>();

    Sources(BatchSettings settings, Artifacts artifacts) {
        this.artifacts = artifacts;
        for (String prefix : settings.sources()) {
            try {
                allowed.add(parse(prefix));
            } catch (ResponseStatusException e) {
                throw new IskraException(
                        ErrorCode.INVALID_SETTING,
                        "iskra.batches.sources: " + e.getReason(),
                        "Give prefixes such as hdfs://HOST:PORT/jobs/.",
                        e);
            }
        }
    }

    Resource resolve(String text) {
        String[] parts = text.split("#", 2);
        String alias = parts.length == 2 ? checkedName(parts[1]) : null;
        URI uri = parse(parts[0]);
        String name = checkedName(uri.getPath().substring(uri.getPath().lastIndexOf('/') + 1));
        if (uri.getScheme().equals(Artifacts.SCHEME)) {
            return new Resource(name, alias, artifacts.locate(uri), true);
        }
        requireAllowed(uri);
        return new Resource(name, alias, uri.toString(), false);
    }

    /** For a setting that names files of the executor's machine. */
    void requireAllowed(String path) {
        requireAllowed(parse(path));
    }

    static String checkedName(String name) {
        if (name.isEmpty()
                || name.equals(".")
                || name.equals("..")
                || name.chars().anyMatch(each -> each < ' ' || each == '/')
                || name.getBytes(StandardCharsets.UTF_8).length > MAX_NAME_BYTES) {
            throw Refusals.invalid("'" + name + "' is not a file's name.");
        }
        return name;
    }

    /** Without a login, or a query that may be a signature. */
    static String shown(String address) {
        return address.replaceFirst("//[^/:]*:(?!\\d+/).*@", "//").replaceFirst("\\?[^#]*", "");
    }

    private void requireAllowed(URI uri) {
        if (allowed.stream().noneMatch(prefix -> covers(prefix, uri))) {
            throw new ResponseStatusException(
                    HttpStatus.FORBIDDEN,
                    "The platform may not read " + shown(uri.toString())
                            + ". Upload the file, or have the operator allow its place with `iskra up --allow` or iskra.batches.sources.");
        }
    }

    private static boolean covers(URI prefix, URI uri) {
        String folder = prefix.getPath().endsWith("/") ? prefix.getPath() : prefix.getPath() + "/";
        return prefix.getScheme().equals(uri.getScheme())
                && serverOf(prefix).equalsIgnoreCase(serverOf(uri))
                && (uri.getPath() + "/").startsWith(folder);
    }

    /** Before the at sign FTP has a login, and some object stores a container. */
    private static String serverOf(URI uri) {
        return uri.getScheme().equals("ftp") && uri.getHost() != null
                ? uri.getHost() + ":" + uri.getPort()
                : requireNonNullElse(uri.getRawAuthority(), "");
    }

    private static URI parse(String text) {
        URI uri;
        try {
            uri = text.startsWith("/")
                    ? new URI("file", "", text, null)
                    : new URI(text.replaceFirst("^local:", "file:").replace(" ", "%20"));
        } catch (URISyntaxException e) {
            throw Refusals.invalid("'" + shown(text) + "' is not an address (" + e.getReason() + ").");
        }
        if (uri.getScheme() == null || uri.isOpaque()) {
            throw Refusals.invalid(
                    "'" + shown(text) + "' is no absolute address. Upload the file, or name it by a URI.");
        }
        if (DEVIOUS_PATH.matcher(uri.getPath()).find()) {
            throw Refusals.invalid("The path of '" + shown(text)
                    + "' must have no '..', '.', backslash, semicolon or control character.");
        }
        return URI.create(uri.getScheme().toLowerCase(Locale.ROOT) + ":" + uri.getRawSchemeSpecificPart());
    }
}
