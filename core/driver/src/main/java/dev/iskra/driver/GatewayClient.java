package dev.iskra.driver;

import dev.iskra.engine.blocks.Access;
import dev.iskra.engine.blocks.Blocks;
import dev.iskra.engine.blocks.Http;
import dev.iskra.engine.blocks.RemoteBlocks;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Replies;
import dev.iskra.protocol.Routes;
import dev.iskra.protocol.wire.Wire;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A driver's calls to the gateway, with each way that they can fail explained. */
final class GatewayClient {
    private static final Duration FIRST_CONTACT_TIMEOUT = Duration.ofSeconds(10);
    private static final Duration READ_TIMEOUT = Duration.ofSeconds(60);

    private final String url;
    private final Http http;

    /** {@code patience} is how long a running application waits for a gateway or broker that is away. */
    GatewayClient(String url, Access access, Duration patience) {
        this.url = url;
        http = new Http(access, READ_TIMEOUT, patience);
        // With no patience, so that a wrong address or token fails at once.
        call(new Http(access, FIRST_CONTACT_TIMEOUT, Duration.ZERO), "GET", Routes.HELLO, null);
    }

    Blocks blocks(String application) {
        return new RemoteBlocks(http, server -> new BlockServer(server, url), application);
    }

    /** Uploads a jar unless the platform has it. */
    void upload(Path jar, String hash) throws IOException {
        try {
            http.call("HEAD", url + Routes.JARS + "/" + hash, null);
        } catch (Http.Refused missing) {
            call(http, "PUT", Routes.JARS + "/" + hash, new Http.Body() {
                @Override
                public long length() throws IOException {
                    return Files.size(jar);
                }

                @Override
                public void writeTo(OutputStream target) throws IOException {
                    Files.copy(jar, target);
                }
            });
        }
    }

    /** Returns a cursor from before any reply to these inputs. */
    long send(List<Input> inputs) {
        long cursor = Long.MAX_VALUE;
        for (byte[] record : Wire.pack(Input.class, inputs)) {
            byte[] answer = call(http, "POST", Routes.COMMANDS, Http.Body.of(record));
            cursor = Math.min(cursor, Wire.decode(Replies.class, answer).cursor());
        }
        return cursor;
    }

    /** One try, for the last words of an application that may be ending because the gateway is gone. */
    void sendOnce(Input input) {
        call(http.withoutPatience(), "POST", Routes.COMMANDS, Http.Body.of(Wire.encode(Input.class, input)));
    }

    Replies poll(String application, long cursor) {
        return Wire.decode(
                Replies.class, call(http, "GET", Routes.REPLIES + "/" + application + "?cursor=" + cursor, null));
    }

    private byte[] call(Http client, String method, String path, Http.@Nullable Body body) {
        try {
            return client.call(method, url + path, body);
        } catch (Http.Refused e) {
            if (e.status() == 401) {
                throw new IskraException(
                        ErrorCode.ACCESS_DENIED,
                        "The gateway at " + url + " refused the access token.",
                        "Set ISKRA_TOKEN to the content of the file `token` in that platform's data folder.",
                        e);
            }
            throw new IskraException(
                    ErrorCode.PLATFORM_UNAVAILABLE,
                    "The server at " + url + " answered " + e.getMessage() + ".",
                    e.status() == 400 && path.equals(Routes.HELLO)
                            ? Master.Platform.TLS_REMEDY
                            : "Check that it is an Iskra gateway, and see `iskra status`.",
                    e);
        } catch (IOException e) {
            throw new IskraException(
                    ErrorCode.GATEWAY_UNREACHABLE,
                    "Cannot reach the gateway at " + url + " (" + e + ").",
                    Master.Platform.remedyFor(e),
                    e);
        }
    }
}
