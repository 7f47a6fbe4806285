package dev.iskra.gateway.ui;

import dev.iskra.protocol.SignInLink;
import dev.iskra.support.AccessToken;
import dev.iskra.support.security.Rights;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.AuthenticationServiceException;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.oauth2.core.OAuth2Token;
import org.springframework.security.oauth2.server.resource.authentication.BearerTokenAuthenticationToken;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Signs browsers in and out. */
@RestController
@RequestMapping(SessionController.PATH)
final class SessionController {
    static final String PATH = "/api/v1/session";

    private static final Duration LIFE = Duration.ofDays(7);

    private final AuthenticationManager tokens;
    private final SessionCookies cookies;
    private final List<String> fixedTokens;

    /** A token, a JWT or the code of a {@link SignInLink}. */
    record Offer(@Nullable String credential) {
        @Override
        public String toString() {
            return "a credential"; // Spring logs bodies at its debug level.
        }
    }

    record Caller(String name, boolean submits) {}

    record SignedIn(String csrfToken) {
        @Override
        public String toString() {
            return "a session";
        }
    }

    SessionController(
            AuthenticationManager tokens,
            SessionCookies cookies,
            AccessToken token,
            @Value("${iskra.viewer-token:}") String viewerToken) {
        this.tokens = tokens;
        this.cookies = cookies;
        fixedTokens = Stream.of(token.secret(), viewerToken.strip())
                .filter(each -> !each.isEmpty())
                .toList();
    }

    @GetMapping
    Caller caller(Authentication caller) {
        return new Caller(caller.getName(), rightsOf(caller).contains(Rights.SUBMIT));
    }

    /** Only as JSON, which no other site's page can send. */
    @PostMapping(consumes = MediaType.APPLICATION_JSON_VALUE)
    ResponseEntity<SignedIn> signIn(@RequestBody(required = false) @Nullable Offer offer, HttpServletRequest request) {
        Authentication caller = authenticate(
                offer == null || offer.credential() == null
                        ? ""
                        : offer.credential().strip());
        Set<String> rights = rightsOf(caller);
        if (!rights.contains(Rights.SUBMIT) && !rights.contains(Rights.VIEW)) {
            throw new ResponseStatusException(
                    HttpStatus.FORBIDDEN, "The JWT needs the scope iskra.submit or iskra.view.");
        }
        Instant latest = Instant.now().plus(LIFE);
        Instant expiry = caller.getCredentials() instanceof OAuth2Token jwt ? jwt.getExpiresAt() : null;
        SessionCookies.Issued issued = cookies.issue(
                new Session(
                        caller.getName(),
                        rights.contains(Rights.SUBMIT),
                        expiry != null && expiry.isBefore(latest) ? expiry : latest),
                request);
        return ResponseEntity.ok()
                .header(HttpHeaders.SET_COOKIE, issued.cookie().toString())
                .body(new SignedIn(issued.csrfToken()));
    }

    @DeleteMapping
    ResponseEntity<Void> signOut(HttpServletRequest request) {
        return ResponseEntity.noContent()
                .header(HttpHeaders.SET_COOKIE, cookies.erasure(request).toString())
                .build();
    }

    private Authentication authenticate(String credential) {
        if (credential.isEmpty()) {
            throw unknown();
        }
        String token = fixedTokens.stream()
                .filter(fixed -> SignInLink.admits(credential, fixed, Instant.now()))
                .findAny()
                .orElse(credential);
        try {
            return tokens.authenticate(new BearerTokenAuthenticationToken(token));
        } catch (AuthenticationServiceException e) {
            throw new ResponseStatusException(
                    HttpStatus.SERVICE_UNAVAILABLE, "The token cannot be checked, since its issuer does not answer.");
        } catch (AuthenticationException e) {
            throw unknown();
        }
    }

    private static Set<String> rightsOf(Authentication caller) {
        return AuthorityUtils.authorityListToSet(caller.getAuthorities());
    }

    private static ResponseStatusException unknown() {
        return new ResponseStatusException(
                HttpStatus.UNAUTHORIZED, "That token or link has expired, or is not this platform's.");
    }
}
