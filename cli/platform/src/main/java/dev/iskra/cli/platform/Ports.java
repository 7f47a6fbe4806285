package dev.iskra.cli.platform;

import static java.util.Objects.requireNonNull;

import dev.iskra.cli.submit.CommandException;
import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/** Holds loopback ports until it is closed, so that none is handed out twice. */
final class Ports implements Closeable {
    static final String HOST = "127.0.0.1";

    private static final int CONNECT_TIMEOUT_MILLIS = 5_000;

    private final List<ServerSocket> held = new ArrayList<>();

    /** Port 0 means any free one. */
    int reserve(int port) throws IOException {
        ServerSocket socket = new ServerSocket();
        held.add(socket);
        try {
            socket.bind(new InetSocketAddress(InetAddress.getAllByName(HOST)[0], port));
        } catch (BindException e) {
            throw new CommandException(
                    "Cannot listen on port " + port + " (" + e.getMessage()
                            + "). Stop the program that has it, or choose another with --port.",
                    e);
        }
        return socket.getLocalPort();
    }

    /** Takes any free port if that one is taken. */
    int reserveOrOther(int port) throws IOException {
        try {
            return reserve(port);
        } catch (CommandException e) {
            return reserve(0);
        }
    }

    @Override
    public void close() throws IOException {
        for (ServerSocket socket : held) {
            socket.close();
        }
    }

    static InetSocketAddress addressOf(String hostAndPort) {
        int colon = hostAndPort.lastIndexOf(':');
        String port = hostAndPort.substring(colon + 1);
        if (!hostAndPort.matches("[^\\s,/]+:\\d{1,5}") || Integer.parseInt(port) > 0xFFFF) {
            throw CommandException.misuse("--kafka takes HOST:PORT, not '" + hostAndPort + "'.");
        }
        return InetSocketAddress.createUnresolved(hostAndPort.substring(0, colon), Integer.parseInt(port));
    }

    /** Throws why nothing listens there. */
    static void knock(String hostAndPort) throws IOException {
        InetSocketAddress address = addressOf(hostAndPort);
        IOException failure = null;
        for (InetAddress host : InetAddress.getAllByName(address.getHostString())) {
            try (Socket socket = new Socket()) {
                socket.connect(new InetSocketAddress(host, address.getPort()), CONNECT_TIMEOUT_MILLIS);
                return;
            } catch (IOException e) {
                failure = e;
            }
        }
        throw requireNonNull(failure);
    }
}
