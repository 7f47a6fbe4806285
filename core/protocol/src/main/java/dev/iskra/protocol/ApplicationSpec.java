package dev.iskra.protocol;

import java.util.List;
import java.util.Map;

/**
 * What the platform must know to run an application's tasks.
 *
 * @param jars the SHA-256 of each jar, in class path order
 */
public record ApplicationSpec(
        String id, String name, String user, List<String> jars, Map<String, String> settings, Policy policy) {

    /** Ids and hashes become parts of paths and URLs, so every door holds them to these forms. */
    public static final String ID_PATTERN = "[A-Za-z0-9][A-Za-z0-9-]{0,63}";

    public static final String JAR_PATTERN = "[0-9a-f]{64}";
}
