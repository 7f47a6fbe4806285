package dev.iskra.protocol.batches;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an executor needs to start a batch's driver.
 *
 * @param files those that also go into the driver's working folder
 */
public record BatchSpec(
        Resource jar,
        @Nullable String className,
        List<String> args,
        Map<String, String> conf,
        Map<String, String> env,
        List<Resource> jars,
        List<Resource> files,
        List<Resource> archives,
        List<String> javaOptions,
        long memoryMebibytes) {
    public static final long DEFAULT_MEMORY_MEBIBYTES = 1024;

    /** The setting by which a driver's applications name their batch and attempt, as {@code ID/ATTEMPT}. */
    public static final String ATTEMPT = "dev.iskra.batch";

    /**
     * A jar, file or archive.
     *
     * @param name the file name that its copy gets
     * @param alias what followed {@code #} in its address
     * @param stored whether {@code address} is a name in the durable store, and not a URI that the operator allows
     */
    public record Resource(String name, @Nullable String alias, String address, boolean stored) {}
}
