package dev.iskra.cli.archive;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Positioned;
import dev.iskra.protocol.Replies;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.wire.Wire;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;

/** Answers just enough for a driver to open an application, which loads all that talking to a platform takes. */
final class TrainingGateway implements AutoCloseable {
    private static final String HOST = "127.0.0.1";

    private final HttpServer server;

    TrainingGateway() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getAllByName(HOST)[0], 0), 0);
        server.createContext("/", TrainingGateway::answer);
        server.start();
    }

    String master() {
        return "iskra://" + HOST + ":" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.getRequestBody().readAllBytes();
            if (exchange.getRequestMethod().equals("HEAD")) {
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_NOT_FOUND, -1); // So that the jar is uploaded.
                return;
            }
            Positioned opened = new Positioned(1, 0, new Output.ToDriver("training", new Reply.Opened(1)));
            byte[] body = Wire.encode(Replies.class, new Replies(1, List.of(opened), false));
            exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
