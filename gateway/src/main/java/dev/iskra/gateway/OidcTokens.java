package dev.iskra.gateway;

import dev.iskra.support.settings.Setting;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.AuthenticationServiceException;
import org.springframework.security.core.Authentication;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.jwt.JwtAudienceValidator;
import org.springframework.security.oauth2.jwt.JwtDecoderInitializationException;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.jwt.SupplierJwtDecoder;
import org.springframework.security.oauth2.server.resource.authentication.BearerTokenAuthenticationToken;
import org.springframework.security.oauth2.server.resource.authentication.JwtAuthenticationProvider;
import org.springframework.stereotype.Component;

/** Takes the JWTs of the issuer that {@code iskra.oidc.issuer} names, if any. Its keys are fetched at first need. */
@Component
final class OidcTokens implements AuthenticationProvider {
    private final @Nullable JwtAuthenticationProvider jwts;

    OidcTokens(Environment environment) {
        String issuer = Setting.OIDC_ISSUER.in(environment);
        if (issuer.isEmpty()) {
            jwts = null;
            return;
        }
        // Without it, a token that the issuer made for any other service would do here.
        String audience = Setting.OIDC_AUDIENCE.requiredIn(environment);
        jwts = new JwtAuthenticationProvider(new SupplierJwtDecoder(() -> {
            NimbusJwtDecoder decoder = NimbusJwtDecoder.withIssuerLocation(issuer)
                    .validateType(false)
                    .build();
            decoder.setJwtValidator(new DelegatingOAuth2TokenValidator<>(
                    new JwtIssuerValidator(issuer), new JwtAudienceValidator(audience), expiring()));
            return decoder;
        }));
    }

    @Override
    public @Nullable Authentication authenticate(Authentication offered) {
        try {
            return jwts == null ? null : jwts.authenticate(offered);
        } catch (JwtDecoderInitializationException e) {
            throw new AuthenticationServiceException("The issuer's keys cannot be fetched", e);
        }
    }

    @Override
    public boolean supports(Class<?> type) {
        return type == BearerTokenAuthenticationToken.class;
    }

    private static JwtTimestampValidator expiring() {
        JwtTimestampValidator times = new JwtTimestampValidator();
        times.setAllowEmptyExpiryClaim(false);
        return times;
    }
}
