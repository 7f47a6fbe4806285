package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.apache.ftpserver.FtpServer;
import org.apache.ftpserver.FtpServerFactory;
import org.apache.ftpserver.listener.Listener;
import org.apache.ftpserver.listener.ListenerFactory;
import org.apache.ftpserver.usermanager.impl.BaseUser;
import org.apache.ftpserver.usermanager.impl.ConcurrentLoginPermission;

/** One folder's files over HTTP, HTTPS and FTP, on loopback. */
final class FileServers implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final String PASSWORD = "password";

    private final Path folder;
    private final HttpServer http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final HttpsServer https = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final FtpServer ftp;
    private final Listener ftpListener;

    FileServers(Path folder) throws Exception {
        this.folder = folder;
        https.setHttpsConfigurator(new HttpsConfigurator(selfSigned()));
        for (HttpServer server : List.of(http, https)) {
            server.createContext("/", this::serve);
            server.start();
        }

        ListenerFactory listeners = new ListenerFactory();
        listeners.setServerAddress(HOST);
        listeners.setPort(0);
        ftpListener = listeners.createListener();
        BaseUser user = new BaseUser();
        user.setName("user");
        user.setPassword(PASSWORD);
        user.setHomeDirectory(folder.toString());
        user.setAuthorities(List.of(new ConcurrentLoginPermission(0, 0)));
        FtpServerFactory factory = new FtpServerFactory();
        factory.addListener("default", ftpListener);
        factory.getUserManager().save(user);
        ftp = factory.createServer();
        ftp.start();
    }

    /** Below it, {@code /moved/} redirects to HTTPS, {@code /short/} breaks off and {@code /closed/} refuses. A file {@code silent} gets no answer. */
    String http() {
        return "http://" + HOST + ":" + http.getAddress().getPort();
    }

    String https() {
        return "https://" + HOST + ":" + https.getAddress().getPort();
    }

    String ftp() {
        return "ftp://user:" + PASSWORD + "@" + HOST + ":" + ftpListener.getPort();
    }

    /** Holds the HTTPS server's certificate. */
    Path keyStore() {
        return folder.resolve("keys.p12");
    }

    @Override
    public void close() {
        http.stop(0);
        https.stop(0);
        ftp.stop();
    }

    private void serve(HttpExchange exchange) throws IOException {
        if (exchange.getRequestURI().getPath().endsWith("/silent")) {
            return;
        }
        try (exchange) {
            Path asked = Path.of(exchange.getRequestURI().getPath());
            Path file = folder.resolve(asked.getFileName());
            if (asked.startsWith("/moved")) {
                exchange.getResponseHeaders().add("Location", https() + "/" + asked.getFileName());
                exchange.sendResponseHeaders(301, -1);
            } else if (asked.startsWith("/closed") || !Files.exists(file)) {
                exchange.sendResponseHeaders(Files.exists(file) ? 403 : 404, -1);
            } else {
                exchange.sendResponseHeaders(200, Files.size(file) + (asked.startsWith("/short") ? 1 : 0));
                Files.copy(file, exchange.getResponseBody());
                exchange.getResponseBody().flush();
            }
        }
    }

    private SSLContext selfSigned() throws Exception {
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        Process process = new ProcessBuilder(
                        keytool,
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=test",
                        "-ext",
                        "san=ip:" + HOST,
                        "-storepass",
                        PASSWORD,
                        "-keystore",
                        keyStore().toString())
                .start();
        assertThat(process.waitFor()).isZero();
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(KeyStore.getInstance(keyStore().toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), null, null);
        return context;
    }
}
