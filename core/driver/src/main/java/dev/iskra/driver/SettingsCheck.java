package dev.iskra.driver;

import dev.iskra.engine.Settings;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.LoggerFactory;

/** Tells a starting application which of its settings Iskra will not act on. */
final class SettingsCheck {
    /** A job's settings in docs/configuration.md. A star stands for any ending. */
    static final Set<String> HONOURED = Set.of(
            "spark.master",
            "spark.app.name",
            "spark.jars",
            "spark.files",
            "spark.archives",
            "spark.jars.packages",
            "spark.jars.excludes",
            "spark.jars.repositories",
            "spark.jars.ivy",
            "spark.jars.ivySettings",
            "spark.driver.extraClassPath",
            "spark.driver.extraLibraryPath",
            "spark.driver.defaultJavaOptions",
            "spark.driver.extraJavaOptions",
            "spark.executor.instances",
            "spark.executor.cores",
            "spark.default.parallelism",
            "spark.task.maxFailures",
            "spark.cores.max",
            "spark.yarn.queue",
            "spark.scheduler.mode",
            "spark.scheduler.allocation.file",
            "spark.speculation",
            "spark.speculation.quantile",
            "spark.speculation.multiplier",
            "spark.speculation.minTaskRuntime",
            "spark.network.timeout",
            "spark.cleaner.periodicGC.interval",
            "spark.driver.memory",
            "spark.executor.memory",
            "spark.driver.maxResultSize",
            "spark.checkpoint.dir",
            "spark.serializer",
            "spark.kryo.registrator",
            "spark.local.dir",
            "spark.redaction.regex",
            "spark.extraListeners",
            "spark.scheduler.listenerbus.eventqueue.capacity",
            "spark.ui.showConsoleProgress",
            "spark.eventLog.enabled",
            "spark.eventLog.dir",
            "spark.eventLog.compress",
            "spark.eventLog.compression.codec",
            "spark.eventLog.rolling.enabled",
            "spark.eventLog.rolling.maxFileSize",
            "spark.eventLog.logBlockUpdates.enabled",
            "iskra.history.enabled",
            "iskra.store",
            "spark.hadoop.*",
            "spark.files.ignoreCorruptFiles",
            "spark.files.ignoreMissingFiles",
            "iskra.text.charset",
            "iskra.text.malformed");

    /** Iskra sets these itself, or does what they ask without them. */
    private static final Set<String> NEEDLESS = Set.of(
            "spark.app.id",
            "spark.app.startTime",
            "spark.submit.deployMode",
            "spark.home",
            "spark.kryo.classesToRegister");

    /** A job that turns one of these on counts on a protection that it would not get. */
    private static final Set<String> SECURITY = Set.of(
            "spark.authenticate",
            "spark.authenticate.enableSaslEncryption",
            "spark.network.crypto.enabled",
            "spark.network.sasl.serverAlwaysEncrypt",
            "spark.io.encryption.enabled",
            "spark.acls.enable",
            "spark.ui.filters",
            "spark.kerberos.keytab",
            "spark.kerberos.principal",
            "spark.yarn.keytab",
            "spark.yarn.principal");

    private static final Set<String> REPORTED = ConcurrentHashMap.newKeySet();

    private SettingsCheck() {}

    /** Reports a key once in a JVM, however many applications set it. Values are left out, as they may be secret. */
    static void run(Settings settings) {
        List<String> idle = idleKeys(settings);
        idle.removeAll(REPORTED);
        if (REPORTED.addAll(idle)) {
            LoggerFactory.getLogger(SettingsCheck.class)
                    .warn(
                            "These settings have no effect on Iskra, though the job can read them: {}",
                            String.join(", ", idle));
        }
    }

    /** Throws if one of them is about security. */
    static List<String> idleKeys(Settings settings) {
        List<String> idle = new ArrayList<>();
        for (Map.Entry<String, String> setting : settings.asMap().entrySet()) {
            String key = setting.getKey();
            String value = setting.getValue().strip();
            boolean off = value.isEmpty() || value.equalsIgnoreCase("false");
            if (SECURITY.contains(key) || (key.startsWith("spark.ssl.") && key.endsWith(".enabled"))) {
                if (!off) {
                    throw new IskraException(
                            ErrorCode.UNSUPPORTED,
                            key + " asks for a protection that Iskra does not give.",
                            "Remove the setting if the job may run without it.");
                }
            } else if (!isOfUse(key) && !(off && key.equals("spark.ui.enabled"))) {
                idle.add(key);
            }
        }
        return idle;
    }

    /** A key outside both namespaces is the job's own. */
    private static boolean isOfUse(String key) {
        return HONOURED.contains(key)
                || NEEDLESS.contains(key)
                || key.startsWith("spark.hadoop.")
                || !(key.startsWith("spark.") || key.startsWith("iskra."));
    }
}
