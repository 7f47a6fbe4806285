package dev.iskra.driver;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Routes;
import java.io.IOException;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Where an application's jobs run, as {@code spark.master} says. */
public sealed interface Master {
    String REMEDY = "Use local, local[N], local[N,F], local[*], iskra://HOST:PORT or iskra+tls://HOST:PORT.";

    /** In the driver's JVM. */
    record Local(int threads, int maxFailures) implements Master {}

    /** On a platform, whose gateway is at {@code url}. */
    record Platform(String url) implements Master {
        /** For a server that takes a plain request for a bad one. */
        public static final String TLS_REMEDY = "If the gateway has TLS, write the master as iskra+tls://HOST:PORT.";

        public static String remedyFor(IOException unreachable) {
            return unreachable instanceof SSLException
                    ? "If the gateway's certificate is from a private authority, set ISKRA_TLS_CA to that authority's PEM file. Use a host name that the certificate has, and iskra:// for a gateway without TLS."
                    : "Check the master's host and port, or start a platform with `iskra up`.";
        }
    }

    static Master parse(String text) {
        refuseClusterManagers(text);
        if (text.startsWith("iskra://") || text.startsWith("iskra+tls://") || text.startsWith("spark://")) {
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
        return new Platform(
                (address.getScheme().equals("iskra+tls") ? "https://" : "http://") + address.getHost() + ":" + port);
    }

    private static IskraException invalid(String text, @Nullable Throwable cause) {
        return new IskraException(ErrorCode.INVALID_SETTING, "'" + text + "' is not a master.", REMEDY, cause);
    }
}
