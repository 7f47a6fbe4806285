package dev.iskra.support.security;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.Authentication;
import org.springframework.security.oauth2.server.resource.authentication.BearerTokenAuthenticationToken;
import org.springframework.security.web.authentication.AuthenticationConverter;
import org.springframework.security.web.authentication.www.BasicAuthenticationConverter;

/** Finds the token of a request: Bearer, or the password of Basic for clients that know nothing else. */
final class OfferedToken implements AuthenticationConverter {
    private static final String BEARER = "Bearer ";

    private final BasicAuthenticationConverter basic = new BasicAuthenticationConverter();

    @Override
    public @Nullable Authentication convert(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null
                && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                && !header.substring(BEARER.length()).isBlank()) {
            return new BearerTokenAuthenticationToken(
                    header.substring(BEARER.length()).strip());
        }
        // A browser remembers a password, and would send it with a request that another site's page makes.
        Authentication login = request.getHeader(HttpHeaders.ORIGIN) == null ? basic.convert(request) : null;
        return login != null && login.getCredentials() instanceof String password && !password.isBlank()
                ? new BearerTokenAuthenticationToken(password)
                : null;
    }
}
