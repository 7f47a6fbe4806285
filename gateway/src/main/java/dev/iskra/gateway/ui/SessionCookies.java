package dev.iskra.gateway.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.iskra.protocol.Seal;
import dev.iskra.support.AccessToken;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/**
 * Keeps a session in a sealed cookie, so that every replica knows it and a change of either token ends it.
 *
 * <p>The cookie alone only reads. To write, a request must also bring the session's CSRF token, which is told once, at
 * sign-in. Browsers send a cookie to every port of its host, but keep a page's storage for that port alone.
 */
@Component
final class SessionCookies {
    private static final String CSRF_HEADER = "X-CSRF-Token";
    private static final String SESSION = "session ";
    private static final String CSRF = "csrf ";

    private final Seal seal;
    private final String name;

    record Issued(ResponseCookie cookie, String csrfToken) {}

    SessionCookies(AccessToken token, @Value("${iskra.viewer-token:}") String viewerToken) {
        seal = new Seal(token.secret() + " " + viewerToken.strip());
        // Two platforms on one host share their cookies.
        name = "iskra-" + seal.of("name").substring(0, 8);
    }

    Issued issue(Session session, HttpServletRequest request) {
        String claims = String.join(
                ".",
                Base64.getUrlEncoder()
                        .withoutPadding()
                        .encodeToString(session.name().getBytes(UTF_8)),
                Boolean.toString(session.submits()),
                Long.toString(session.expires().getEpochSecond()),
                UUID.randomUUID().toString());
        return new Issued(
                cookie(
                        seal.of(SESSION + claims) + "." + claims,
                        Duration.between(Instant.now(), session.expires()),
                        request),
                seal.of(CSRF + claims));
    }

    ResponseCookie erasure(HttpServletRequest request) {
        return cookie("", Duration.ZERO, request);
    }

    /** With the rights that this request has proved. Null if its cookie is missing, forged or expired. */
    @Nullable
    Session of(HttpServletRequest request) {
        Cookie cookie = WebUtils.getCookie(request, name);
        String[] sealed = cookie == null ? new String[0] : cookie.getValue().split("\\.", 2);
        if (sealed.length < 2 || !seal.proves(sealed[0], SESSION + sealed[1])) {
            return null;
        }
        String[] claims = sealed[1].split("\\.", -1);
        String csrfToken = request.getHeader(CSRF_HEADER);
        Session session = new Session(
                new String(Base64.getUrlDecoder().decode(claims[0]), UTF_8),
                Boolean.parseBoolean(claims[1]) && csrfToken != null && seal.proves(csrfToken, CSRF + sealed[1]),
                Instant.ofEpochSecond(Long.parseLong(claims[2])));
        return session.expires().isAfter(Instant.now()) ? session : null;
    }

    private ResponseCookie cookie(String value, Duration life, HttpServletRequest request) {
        // The origin also tells of TLS that a proxy has ended.
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        return ResponseCookie.from(name, value)
                .path("/")
                .httpOnly(true)
                .sameSite("Strict")
                .secure(request.isSecure() || (origin != null && origin.startsWith("https:")))
                .maxAge(life.isNegative() ? Duration.ZERO : life)
                .build();
    }
}
