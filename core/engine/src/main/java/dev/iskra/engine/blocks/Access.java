package dev.iskra.engine.blocks;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** What a call to one of a platform's ports needs: the token and, over TLS, whom to believe. */
public final class Access {
    private final String token;
    private final @Nullable Trust trust;

    /** Without {@code trust}, the JVM's own authorities count. */
    public Access(String token, @Nullable Trust trust) {
        this.token = token;
        this.trust = trust;
    }

    /** The connection is not made yet. */
    public HttpURLConnection connectionTo(String url) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(url).toURL().openConnection();
        prepare(connection);
        return connection;
    }

    public void prepare(HttpURLConnection connection) {
        connection.setInstanceFollowRedirects(false);
        connection.setRequestProperty("Authorization", "Bearer " + token);
        if (trust != null) {
            trust.applyTo(connection);
        }
    }
}
