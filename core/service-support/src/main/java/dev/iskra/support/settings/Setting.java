package dev.iskra.support.settings;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;

/** Every setting of the services, so that one file can serve all five and a mistake in it is caught by each. */
public enum Setting {
    TOKEN(
            "iskra.token",
            Form.SECRET,
            "the platform's secret, in ASCII with no spaces, such as `openssl rand -hex 24` prints"),
    VIEWER_TOKEN("iskra.viewer-token", Form.SECRET, "a second secret, such as `openssl rand -hex 24` prints"),
    OIDC_ISSUER("iskra.oidc.issuer", Form.URL, "the OpenID provider's URL"),
    OIDC_AUDIENCE("iskra.oidc.audience", Form.TEXT, "the audience of this platform's JWTs"),

    STORE(
            "iskra.store",
            Form.TEXT,
            "a folder or Hadoop URI that all services of this platform, and no other, write to"),
    WORK_FOLDER("iskra.work-folder", Form.TEXT, "a writable folder for this process alone"),
    DATA("iskra.data", Form.TEXT, "the data folder whose local runs the catalog collects"),
    ADVERTISED_HOST(
            "iskra.advertised-host",
            "[\\w.:-]+",
            "the name or address, with no port, at which other services reach this one"),
    DRAIN_TIMEOUT("iskra.drain-timeout", Form.DURATION, "a time with its unit, like 5m"),

    TLS_CERTIFICATE("iskra.tls.certificate", Form.TEXT, "a PEM file with this service's certificate and its chain"),
    TLS_KEY("iskra.tls.key", Form.TEXT, "a PEM file with the certificate's private key, not encrypted"),
    TLS_CA("iskra.tls.ca", Form.TEXT, "a PEM file with the authority that signs the services' certificates"),
    TLS_PEER_NAME("iskra.tls.peer-name", "[\\w.-]+", "a DNS name that every service's certificate has"),

    KAFKA_SERVERS(
            "iskra.kafka.servers",
            "[^\\s,/]+:\\d{1,5}(\\s*,\\s*[^\\s,/]+:\\d{1,5})*",
            "the brokers, as HOST:PORT with commas between them"),
    KAFKA_USER("iskra.kafka.user", Form.TEXT, "the SASL user"),
    KAFKA_PASSWORD("iskra.kafka.password", Form.TEXT, "the password of iskra.kafka.user"),
    KAFKA_MECHANISM(
            "iskra.kafka.mechanism",
            "PLAIN|SCRAM-SHA-256|SCRAM-SHA-512",
            "PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512, as the brokers offer"),
    KAFKA_TLS("iskra.kafka.tls", "true|false", "true or false"),
    KAFKA_CA("iskra.kafka.ca", Form.TEXT, "a PEM file with the authority that signs the brokers' certificates"),
    KAFKA_PREFIX(
            "iskra.kafka.prefix",
            "\\w([\\w.-]{0,98}\\w)?",
            "the start of the topics' names, in letters, digits, _, . and -"),
    KAFKA_REPLICAS("iskra.kafka.replicas", "[1-9]\\d?", "a number from 1 to that of the brokers"),

    SCHEDULER_POOLS("iskra.scheduler.pools", Form.TEXT, "a file of pools, as Spark's fairscheduler.xml"),

    EXECUTOR_SLOTS("iskra.executor.slots", Form.COUNT, "1 or more"),
    EXECUTOR_KILL_TIMEOUT("iskra.executor.kill-timeout", Form.DURATION, "a time with its unit, like 15s"),
    DRIVERS_SLOTS("iskra.drivers.slots", "\\d{1,4}", "0 or more"),
    DRIVERS_MASTER(
            "iskra.drivers.master",
            "(iskra|iskra\\+tls|spark)://[^\\s/]+",
            "the gateway, as iskra://HOST:PORT or iskra+tls://HOST:PORT"),
    DRIVERS_CLASS_PATH("iskra.drivers.class-path", Form.TEXT, "the class path of spark-submit"),
    DRIVERS_CLASS_ARCHIVE("iskra.drivers.class-archive", Form.TEXT, "a class-data archive for that class path"),
    DRIVERS_HOME("iskra.drivers.home", Form.TEXT, "the folder that holds Iskra's bin/"),
    DRIVERS_MAX_LOG("iskra.drivers.max-log", Form.SIZE, "a size, like 256MB"),
    DRIVERS_MAX_FILE("iskra.drivers.max-file", Form.SIZE, "a size, like 4GB"),

    BATCHES_SOURCES("iskra.batches.sources", Form.TEXT, "folders or URIs, with commas between them"),
    BATCHES_MAX_QUEUED("iskra.batches.max-queued", Form.COUNT, "1 or more"),
    BATCHES_MAX_UPLOAD("iskra.batches.max-upload", Form.SIZE, "a size, like 2GB"),

    CATALOG_URL("iskra.catalog.url", Form.URL, "the catalog, as http://HOST:PORT or https://HOST:PORT"),
    CATALOG_FOLDER(
            "iskra.catalog.folder", Form.TEXT, "a folder for the embedded database, or set spring.datasource.url"),
    RETAINED_APPLICATIONS("iskra.catalog.retained.applications", Form.COUNT, "a whole number above zero"),
    RETAINED_JOBS("iskra.catalog.retained.jobs", Form.COUNT, "a whole number above zero"),
    RETAINED_STAGES("iskra.catalog.retained.stages", Form.COUNT, "a whole number above zero"),
    RETAINED_TASKS_PER_STAGE("iskra.catalog.retained.tasks-per-stage", Form.COUNT, "a whole number above zero"),
    RETAINED_TASKS("iskra.catalog.retained.tasks", Form.COUNT, "a whole number above zero");

    private final String key;
    private final Pattern form;
    private final String expected;

    private static final class Form {
        static final String TEXT = "(?s).*";
        static final String SECRET = "[!-~]+";
        static final String URL = "https?://\\S+";
        static final String COUNT = "[1-9]\\d{0,8}";

        /** A bare number would count as milliseconds, which nobody means. */
        static final String DURATION = "\\d{1,9}(ms|s|m|h|d)";

        static final String SIZE = "\\d{1,12}(B|KB|MB|GB|TB)?";

        private Form() {}
    }

    Setting(String key, String form, String expected) {
        this.key = key;
        this.form = Pattern.compile(form);
        this.expected = expected;
    }

    public String key() {
        return key;
    }

    /** Empty if it is not set. */
    public String in(Environment environment) {
        return environment.getProperty(key, "").strip();
    }

    public String in(Environment environment, String fallback) {
        return isSetIn(environment) ? in(environment) : fallback;
    }

    public boolean isSetIn(Environment environment) {
        return !in(environment).isEmpty();
    }

    public String requiredIn(Environment environment) {
        if (!isSetIn(environment)) {
            throw wrong("is not set", null);
        }
        return in(environment);
    }

    public Path fileIn(Environment environment) {
        Path file = Path.of(requiredIn(environment)).toAbsolutePath();
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw wrong("is " + file + ", which is no readable file", null);
        }
        return file;
    }

    /** {@code problem} goes on from the key. */
    public IskraException wrong(String problem, @Nullable Throwable cause) {
        return new IskraException(
                ErrorCode.INVALID_SETTING, key + " " + problem + ".", "Set it to " + expected + ".", cause);
    }

    void checkIn(Environment environment) {
        if (isSetIn(environment) && !form.matcher(in(environment)).matches()) {
            throw wrong(
                    form.pattern().equals(Form.SECRET) ? "holds other characters" : "is '" + in(environment) + "'",
                    null);
        }
    }
}
