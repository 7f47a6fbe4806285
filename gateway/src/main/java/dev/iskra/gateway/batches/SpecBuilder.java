package dev.iskra.gateway.batches;

import dev.iskra.engine.JavaOptions;
import dev.iskra.engine.Settings;
import dev.iskra.protocol.batches.BatchSpec;
import dev.iskra.protocol.batches.BatchSpec.Resource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a request, and turns it into what an executor needs. */
final class SpecBuilder {
    private static final long MIN_MEBIBYTES = 64;
    private static final String MEMORY = "spark.driver.memory";

    /** The options whose value may be the next word. Any other bare word would be taken for the main class. */
    private static final Pattern TAKES_A_WORD = Pattern.compile("--add-(opens|exports|modules|reads)");

    private final BatchRequest request;
    private final List<Uploads.Upload> uploads;
    private final String folder;
    private final Sources sources;
    private final Map<String, String> conf;

    SpecBuilder(BatchRequest request, List<Uploads.Upload> uploads, String folder, Sources sources) {
        this.request = request;
        this.uploads = uploads;
        this.folder = folder;
        this.sources = sources;
        conf = new TreeMap<>(request.conf());
    }

    BatchSpec build() {
        List<Resource> mains = resources("jar", request.mainJars());
        if (mains.size() != 1) {
            throw Refusals.invalid(
                    mains.isEmpty()
                            ? "The request names no jar."
                            : "The request has more than one jar. Give the others as jars.");
        }
        Resource jar = mains.get(0);
        if (jar.name().endsWith(".py") || jar.name().endsWith(".R")) {
            throw Refusals.invalid("Iskra runs jars only; Python and R jobs are out of its scope.");
        }
        checkSettings();
        override("spark.app.name", request.name());
        override("spark.yarn.queue", request.queue());
        override(MEMORY, request.driverMemory());
        List<Resource> jars = new ArrayList<>(resources("jars", request.jars()));
        jars.remove(jar); // Spark's clients list it there too.
        return new BatchSpec(
                jar,
                request.className() == null || request.className().isBlank() ? null : request.className(),
                request.args(),
                conf,
                environment(),
                jars,
                files(),
                resources("archives", request.archives()),
                javaOptions(),
                memory());
    }

    private void checkSettings() {
        for (String key : conf.keySet()) {
            if (key.isEmpty() || key.contains("=")) {
                throw Refusals.invalid("'" + key + "' is not a setting's name.");
            }
        }
        if (!conf.getOrDefault("spark.jars.packages", "").isBlank()) {
            throw Refusals.invalid(
                    "The platform does not resolve spark.jars.packages. Give the jars, or use `spark-submit --deploy-mode cluster`, which resolves them on your side.");
        }
        for (String key : List.of("spark.driver.extraClassPath", "spark.driver.extraLibraryPath")) {
            Stream.of(conf.getOrDefault(key, "").split(":"))
                    .filter(path -> !path.isBlank())
                    .forEach(sources::requireAllowed);
        }
        conf.keySet().removeAll(List.of("spark.master", "spark.submit.deployMode", "iskra.token"));
    }

    private List<Resource> files() {
        List<Resource> files = resources("files", request.files()).stream()
                .map(file -> new Resource(
                        Objects.requireNonNullElse(file.alias(), file.name()), null, file.address(), file.stored()))
                .toList();
        Set<String> names = new HashSet<>();
        for (Resource file : files) {
            if (!names.add(file.name())) {
                throw Refusals.invalid("Two files are named '" + file.name() + "'.");
            }
        }
        return files;
    }

    /** Those of the field, of the setting with its name, and then the uploads. */
    private List<Resource> resources(String field, List<String> addresses) {
        Set<Resource> resources = new LinkedHashSet<>();
        Stream.concat(addresses.stream(), new Settings(conf).list("spark." + field).stream())
                .map(sources::resolve)
                .forEach(resources::add);
        conf.remove("spark." + field);
        for (int i = 0; i < uploads.size(); i++) {
            if (uploads.get(i).field().equals(field)) {
                resources.add(uploads.get(i).storedIn(folder, i));
            }
        }
        return List.copyOf(resources);
    }

    private Map<String, String> environment() {
        Map<String, String> env = new TreeMap<>(request.env());
        String libraries = conf.get("spark.driver.extraLibraryPath");
        if (libraries != null) {
            env.merge("LD_LIBRARY_PATH", libraries, (given, first) -> first + ":" + given);
        }
        env.forEach((name, value) -> {
            if (name.isEmpty() || name.contains("=") || (name + value).contains("\0")) {
                throw Refusals.invalid("'" + name + "' cannot be an environment variable.");
            }
        });
        return env;
    }

    private List<String> javaOptions() {
        List<String> options = JavaOptions.ofDriver(conf);
        for (int i = 0; i < options.size(); i++) {
            if (!options.get(i).startsWith("-")
                    && (i == 0
                            || options.get(i).startsWith("@")
                            || !TAKES_A_WORD.matcher(options.get(i - 1)).matches())) {
                throw Refusals.invalid("Word " + (i + 1)
                        + " of the driver's Java options is no option. Put quotes around a value with spaces.");
            }
        }
        return options;
    }

    private long memory() {
        long mebibytes = new Settings(conf).bytes(MEMORY, 'm', BatchSpec.DEFAULT_MEMORY_MEBIBYTES << 20) >> 20;
        if (mebibytes < MIN_MEBIBYTES) {
            throw Refusals.invalid("The driver needs at least " + MIN_MEBIBYTES + "m of memory.");
        }
        return mebibytes;
    }

    private void override(String key, @Nullable String value) {
        if (value != null) {
            conf.put(key, value);
        }
    }
}
