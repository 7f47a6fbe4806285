package dev.iskra.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.interfaces.RSAPublicKey;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** An OpenID provider on loopback, which signs whatever it is asked to. */
final class Issuer implements AutoCloseable {
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final KeyPair keys = KeyPairGenerator.getInstance("RSA").generateKeyPair();

    Issuer() throws Exception {
        RSAPublicKey key = (RSAPublicKey) keys.getPublic();
        byte[] modulus = key.getModulus().toByteArray();
        serve("/.well-known/openid-configuration", Map.of("issuer", url(), "jwks_uri", url() + "/keys"));
        serve(
                "/keys",
                Map.of(
                        "keys",
                        List.of(Map.of(
                                "kty",
                                "RSA",
                                "n",
                                base64(Arrays.copyOfRange(modulus, 1, modulus.length)),
                                "e",
                                base64(key.getPublicExponent().toByteArray())))));
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    String token(String audience, String scope, long secondsLeft) throws Exception {
        Map<String, Object> claims = Map.of(
                "iss",
                url(),
                "sub",
                "pipeline",
                "aud",
                audience,
                "scope",
                scope,
                "exp",
                Instant.now().getEpochSecond() + secondsLeft);
        String signed = base64(JsonMapper.shared().writeValueAsBytes(Map.of("alg", "RS256", "typ", "at+jwt"))) + "."
                + base64(JsonMapper.shared().writeValueAsBytes(claims));
        Signature signature = Signature.getInstance("SHA256withRSA");
        signature.initSign(keys.getPrivate());
        signature.update(signed.getBytes(UTF_8));
        return signed + "." + base64(signature.sign());
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void serve(String path, Object json) {
        server.createContext(path, exchange -> {
            try (exchange) {
                exchange.getResponseHeaders().add("Content-Type", "application/json");
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(JsonMapper.shared().writeValueAsBytes(json));
            }
        });
    }

    private static String base64(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
