package dev.iskra.protocol.batches;

import dev.iskra.protocol.Redaction;
import dev.iskra.protocol.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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

    /** With a number, the settings that pass on the secrets of a batch's arguments and environment, to be hidden too. */
    public static final String SECRET = ATTEMPT + ".secret.";

    /**
     * A jar, file or archive.
     *
     * @param name the file name that its copy gets
     * @param alias what followed {@code #} in its address
     * @param stored whether {@code address} is a name in the durable store, and not a URI that the operator allows
     */
    public record Resource(String name, @Nullable String alias, String address, boolean stored) {}

    public Secrets secrets() {
        Redaction redaction = Redaction.of(conf);
        List<String> values = new ArrayList<>(redaction.secretsIn(conf));
        values.addAll(redaction.secretsIn(env));
        values.addAll(redaction.secretsIn(args));
        values.addAll(redaction.secretsIn(javaOptions));
        return new Secrets(values);
    }

    /** The names of the files that it needs in the durable store. */
    public List<String> storedFiles() {
        return Stream.of(List.of(jar), jars, files, archives)
                .flatMap(List::stream)
                .filter(Resource::stored)
                .map(Resource::address)
                .toList();
    }
}
