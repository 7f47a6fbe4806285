package dev.iskra.support.settings;

import dev.iskra.engine.blocks.Trust;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.ssl.pem.PemContent;
import org.springframework.core.env.Environment;

/** TLS on a service's port, and for its calls to the others. */
public final class TlsSettings {
    private static final String BUNDLE = "spring.ssl.bundle.pem.iskra.";

    private TlsSettings() {}

    /** All services of a platform have TLS, or none. */
    public static String scheme(Environment environment) {
        return isOn(environment) ? "https" : "http";
    }

    public static boolean isOn(Environment environment) {
        return Setting.TLS_CERTIFICATE.isSetIn(environment) || Setting.TLS_KEY.isSetIn(environment);
    }

    public static Map<String, Object> asSprings(Environment environment) {
        if (!isOn(environment)) {
            return Map.of();
        }
        try {
            certificatesIn(Setting.TLS_CERTIFICATE, environment).get(0).checkValidity();
        } catch (CertificateException e) {
            throw Setting.TLS_CERTIFICATE.wrong("is not valid today (" + e.getMessage() + ")", e);
        }
        try {
            PemContent.load(Setting.TLS_KEY.fileIn(environment)).getPrivateKey();
        } catch (IOException | IllegalStateException | IllegalArgumentException e) {
            throw Setting.TLS_KEY.wrong("holds no key that can be read", e);
        }
        return Map.of(
                "server.ssl.bundle",
                "iskra",
                BUNDLE + "keystore.certificate",
                Setting.TLS_CERTIFICATE.fileIn(environment).toString(),
                BUNDLE + "keystore.private-key",
                Setting.TLS_KEY.fileIn(environment).toString(),
                BUNDLE + "keystore.verify-keys",
                true,
                BUNDLE + "reload-on-update",
                true);
    }

    public static @Nullable Trust trust(Environment environment) {
        boolean ownAuthority = Setting.TLS_CA.isSetIn(environment);
        try {
            return !ownAuthority && !isOn(environment)
                    ? null
                    : new Trust(
                            ownAuthority ? Setting.TLS_CA.fileIn(environment) : null,
                            Setting.TLS_PEER_NAME.in(environment));
        } catch (IOException | GeneralSecurityException e) {
            throw Setting.TLS_CA.wrong("holds no certificate that can be read", e);
        }
    }

    static List<X509Certificate> certificatesIn(Setting file, Environment environment) {
        try {
            return PemContent.load(file.fileIn(environment)).getCertificates();
        } catch (IOException | IllegalStateException | IllegalArgumentException e) {
            throw file.wrong("holds no certificate that can be read", e);
        }
    }
}
