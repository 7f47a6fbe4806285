package dev.iskra.driver;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Routes;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where an application's jobs run, as {@code spark.master} says. */
public sealed interface Master {
    String REMEDY = "Use local, local[N], local[N,F], local[*] or iskra://HOST:PORT.";

    /** In the driver's JVM. */
    record Local(int threads, int maxFailures) implements Master {}

    /** On a platform, whose gateway is at {@code url}. */
    record Platform(String url) implements Master {}

    static Master parse(String text) {
        refuseClusterManagers(text);
        if (text.startsWith("iskra://") || text.startsWith("spark://")) {
            return platform(text);
        }
        Matcher local = Pattern.compile("local(?:\\[(\\*|[1-9]\\d{0,4})(?:\\s*,\\s*([1-9]\\d{0,4}))?])?")
                .matcher(text);
        if (!local.matches()) {
            throw invalid(text, null);
        }
        String threads = local.group(1) == null ? "1" : local.group(1);
        return new Local(
                threads.equals("*") ? Runtime.getRuntime().availableProcessors() : Integer.parseInt(threads),
                local.group(2) == null ? 1 : Integer.parseInt(local.group(2)));
    }

    static void refuseClusterManagers(String text) {
        String manager = text.startsWith("yarn")
                ? "YARN"
                : text.startsWith("mesos://") ? "Mesos" : text.startsWith("k8s://") ? "Kubernetes" : null;
        if (manager != null) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "'" + text + "' is not a master of Iskra, whose executors stay running and are not started through "
                            + manager + " for each job.",
                    "Use iskra://HOST:PORT of a platform, such as `iskra up` starts, or local[N].");
        }
    }

    private static Master platform(String text) {
        URI address;
        try {
            address = URI.create(text);
        } catch (IllegalArgumentException e) {
            throw invalid(text, e);
        }
        if (address.getHost() == null || address.getPort() > 0xFFFF) {
            throw invalid(text, null);
        }
        int port = address.getPort() < 0 ? Routes.DEFAULT_PORT : address.getPort();
        return new Platform("http://" + address.getHost() + ":" + port);
    }

    private static IskraException invalid(String text, @Nullable Throwable cause) {
        return new IskraException(ErrorCode.INVALID_SETTING, "'" + text + "' is not a master.", REMEDY, cause);
    }
}
