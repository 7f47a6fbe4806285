package dev.iskra.support;

import dev.iskra.engine.blocks.Access;
import dev.iskra.engine.blocks.Http;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import dev.iskra.support.settings.Setting;
import dev.iskra.support.settings.SettingsCheck;
import dev.iskra.support.settings.TlsSettings;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import org.springframework.core.env.Environment;

/**
 * Where the other services reach this process.
 *
 * @param machineNames the address, and the name that it resolves back to
 */
public record OwnAddress(String scheme, String host, int port, List<String> machineNames) {
    /** For when the web server has started. Fails if the others would not believe its certificate. */
    public static OwnAddress of(Environment environment, Access access) {
        InetAddress machine = machine(environment);
        String host = Setting.ADVERTISED_HOST.in(environment, machine.getHostAddress());
        OwnAddress address = new OwnAddress(
                TlsSettings.scheme(environment),
                host.contains(":") ? "[" + host + "]" : host,
                environment.getRequiredProperty("local.server.port", Integer.class),
                List.of(machine.getHostAddress(), machine.getCanonicalHostName()));
        if (TlsSettings.isOn(environment)) {
            address.requireTrusted(access);
        }
        return address;
    }

    public String authority() {
        return host + ":" + port;
    }

    public String url() {
        return scheme + "://" + authority();
    }

    private static InetAddress machine(Environment environment) {
        try {
            if (Setting.ADVERTISED_HOST.isSetIn(environment)) {
                return InetAddress.getByName(Setting.ADVERTISED_HOST.in(environment));
            }
            InetAddress bound = SettingsCheck.boundAddress(environment);
            InetAddress machine = bound.isAnyLocalAddress() ? InetAddress.getLocalHost() : bound;
            if (bound.isAnyLocalAddress() && machine.isLoopbackAddress()) {
                throw Setting.ADVERTISED_HOST.wrong("is not set, and this machine's name leads to loopback", null);
            }
            return machine;
        } catch (UnknownHostException e) {
            throw Setting.ADVERTISED_HOST.wrong(
                    "or else this machine's name must be known (" + e.getMessage() + ")", e);
        }
    }

    private void requireTrusted(Access access) {
        try {
            new Http(access, Duration.ofSeconds(30), Duration.ZERO)
                    .call("GET", url() + "/actuator/health/liveness", null);
        } catch (Http.Refused | SocketException | InterruptedIOException e) {
            // The handshake has passed, or a translated address does not lead back here.
        } catch (IOException e) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "The other services would refuse iskra.tls.certificate at " + url() + " (" + e.getMessage() + ").",
                    "Set iskra.tls.ca to its authority, and iskra.tls.peer-name or iskra.advertised-host to a name in it.",
                    e);
        }
    }
}
