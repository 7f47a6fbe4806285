package dev.iskra.driver;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the jars that users name. */
public final class LocalJars {
    private LocalJars() {}

    /** Takes a path or a {@code file:} URI, which is how a path with a comma stands in a list. */
    public static Path pathOf(String name) {
        Path jar = Path.of(name.startsWith("file:") ? uriPath(name) : name).toAbsolutePath();
        if (!Files.isRegularFile(jar)) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING, "There is no jar at " + name + ".", "Give the path of a local file.");
        }
        return jar;
    }

    private static String uriPath(String name) {
        try {
            URI uri = new URI(name);
            return uri.isOpaque() ? uri.getSchemeSpecificPart() : uri.getPath();
        } catch (java.net.URISyntaxException e) {
            return name.substring("file:".length()); // People write spaces as they are.
        }
    }
}
