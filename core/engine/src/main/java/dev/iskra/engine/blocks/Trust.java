package dev.iskra.engine.blocks;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.List;
import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** Which certificates a platform's ports may show. It leaves the JVM's defaults alone, since jobs' own calls use those. */
public final class Trust {
    private static final int DNS_NAME = 2;

    private final SSLSocketFactory sockets;
    private final @Nullable HostnameVerifier peers;

    /**
     * @param authorities a PEM file, or null for the JVM's own
     * @param peerName unless empty, a certificate for this name counts at any address
     */
    public Trust(@Nullable Path authorities, String peerName) throws IOException, GeneralSecurityException {
        TrustManagerFactory managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        managers.init(authorities == null ? null : read(authorities));
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, managers.getTrustManagers(), null);
        sockets = new AbortableSockets(context.getSocketFactory());
        peers = peerName.isEmpty() ? null : (address, session) -> isIssuedFor(peerName, session);
    }

    void applyTo(HttpURLConnection connection) {
        if (connection instanceof HttpsURLConnection secure) {
            secure.setSSLSocketFactory(sockets);
            if (peers != null) {
                // It is asked once the chain has passed, and only if the certificate does not name the address.
                secure.setHostnameVerifier(peers);
            }
        }
    }

    private static boolean isIssuedFor(String name, SSLSession session) {
        try {
            Collection<List<?>> names =
                    ((X509Certificate) session.getPeerCertificates()[0]).getSubjectAlternativeNames();
            return names != null
                    && names.stream()
                            .anyMatch(entry -> entry.get(0).equals(DNS_NAME)
                                    && name.equalsIgnoreCase(entry.get(1).toString()));
        } catch (SSLPeerUnverifiedException | CertificateException e) {
            return false;
        }
    }

    private static KeyStore read(Path authorities) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        try (InputStream file = Files.newInputStream(authorities)) {
            for (Certificate authority : CertificateFactory.getInstance("X.509").generateCertificates(file)) {
                store.setCertificateEntry("authority-" + store.size(), authority);
            }
        }
        if (store.size() == 0) {
            throw new CertificateException("It holds no certificate");
        }
        return store;
    }
}
