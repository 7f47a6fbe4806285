package dev.iskra.support;

import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.springframework.core.env.Environment;

/** Where this process listens, once its web server has started. */
public record OwnAddress(String host, int port) {
    public static OwnAddress of(Environment environment) {
        try {
            InetAddress bound = InetAddress.getByName(environment.getRequiredProperty("server.address"));
            InetAddress reachable = bound.isAnyLocalAddress() ? InetAddress.getLocalHost() : bound;
            String host = reachable.getHostAddress();
            return new OwnAddress(
                    host.contains(":") ? "[" + host + "]" : host,
                    environment.getRequiredProperty("local.server.port", Integer.class));
        } catch (UnknownHostException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The address, and the name that it resolves back to. */
    public List<String> machineNames() {
        try {
            return List.of(host, InetAddress.getByName(host).getCanonicalHostName());
        } catch (UnknownHostException e) {
            throw new UncheckedIOException(e);
        }
    }
}
