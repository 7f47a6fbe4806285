package dev.iskra.support.security;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.oauth2.server.resource.authentication.BearerTokenAuthenticationToken;

/** Knows the platform's own two tokens. */
final class FixedTokens implements AuthenticationProvider {
    private final String submit;
    private final String view;

    /** {@code view} is empty if there is no viewer token. */
    FixedTokens(String submit, String view) {
        if (submit.equals(view)) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "iskra.viewer-token is the same as iskra.token.",
                    "Give viewers a token of their own.");
        }
        this.submit = submit;
        this.view = view;
    }

    @Override
    public @Nullable Authentication authenticate(Authentication offered) {
        String token = ((BearerTokenAuthenticationToken) offered).getToken();
        if (matches(token, submit)) {
            return holder("submitter", Rights.SUBMIT);
        }
        return matches(token, view) ? holder("viewer", Rights.VIEW) : null;
    }

    @Override
    public boolean supports(Class<?> type) {
        return type == BearerTokenAuthenticationToken.class;
    }

    /** Takes the same time wherever the first difference is. */
    private static boolean matches(String offered, String secret) {
        return MessageDigest.isEqual(offered.getBytes(StandardCharsets.UTF_8), secret.getBytes(StandardCharsets.UTF_8));
    }

    private static Authentication holder(String name, String right) {
        return UsernamePasswordAuthenticationToken.authenticated(name, null, AuthorityUtils.createAuthorityList(right));
    }
}
