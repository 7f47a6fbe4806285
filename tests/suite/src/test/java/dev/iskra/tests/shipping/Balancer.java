package dev.iskra.tests.shipping;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Hands each connection to the next of some ports on loopback, as a Kubernetes Service does with its pods. */
final class Balancer implements AutoCloseable {
    private final ServerSocket front = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger connections = new AtomicInteger();

    Balancer(List<Integer> ports) throws IOException {
        threads.execute(() -> {
            while (!front.isClosed()) {
                try {
                    Socket client = front.accept();
                    Socket server =
                            new Socket(front.getInetAddress(), ports.get(connections.getAndIncrement() % ports.size()));
                    threads.execute(() -> relay(client, server));
                    threads.execute(() -> relay(server, client));
                } catch (IOException e) {
                    return;
                }
            }
        });
    }

    int port() {
        return front.getLocalPort();
    }

    int connections() {
        return connections.get();
    }

    @Override
    public void close() throws IOException {
        front.close();
        threads.shutdownNow();
    }

    private static void relay(Socket from, Socket to) {
        try (from;
                to) {
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException e) {
            // The other direction has ended first.
        }
    }
}
