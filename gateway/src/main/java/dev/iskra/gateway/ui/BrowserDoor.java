package dev.iskra.gateway.ui;

import dev.iskra.support.security.Rights;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.security.authentication.AnonymousAuthenticationToken;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.oauth2.server.resource.web.authentication.BearerTokenAuthenticationFilter;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.stereotype.Component;

/** What the gateway's security has more than other services': the sign-in page, sessions, and limits on what pages may do. */
@Component
final class BrowserDoor implements Customizer<HttpSecurity> {
    /** Only the gateway's own files run, and only lit-html's templates become markup. */
    private static final String CONTENT_POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                    + "connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'; "
                    + "require-trusted-types-for 'script'; trusted-types lit-html";

    private static final int MAX_STRANGERS_BYTES = 64 << 10;

    private final SessionCookies cookies;

    BrowserDoor(SessionCookies cookies) {
        this.cookies = cookies;
    }

    @Override
    public void customize(HttpSecurity http) {
        Filter sessions = (request, response, rest) -> {
            admit((HttpServletRequest) request);
            rest.doFilter(request, response);
        };
        RequestMatcher tooLong = BrowserDoor::isAStrangersLongRequest;
        http.addFilterAfter(sessions, BearerTokenAuthenticationFilter.class)
                .authorizeHttpRequests(routes -> routes.requestMatchers(tooLong)
                        .denyAll()
                        .requestMatchers(HttpMethod.GET, "/", "/index.html", "/sign-in/*")
                        .permitAll()
                        .requestMatchers(HttpMethod.POST, SessionController.PATH)
                        .permitAll()
                        .requestMatchers(HttpMethod.DELETE, SessionController.PATH)
                        .authenticated())
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(CONTENT_POLICY))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN)));
    }

    /** On the routes that are open to all, any amount of JSON would go to the heap, and any upload to the disk. */
    private static boolean isAStrangersLongRequest(HttpServletRequest request) {
        Authentication caller = SecurityContextHolder.getContext().getAuthentication();
        return request.getDispatcherType() == DispatcherType.REQUEST
                && (caller == null || caller instanceof AnonymousAuthenticationToken)
                && (request.getContentLengthLong() > MAX_STRANGERS_BYTES
                        || request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null);
    }

    private void admit(HttpServletRequest request) {
        Session session = request.getHeader(HttpHeaders.COOKIE) == null
                        || SecurityContextHolder.getContext().getAuthentication() != null
                ? null
                : cookies.of(request);
        if (session != null) {
            SecurityContextHolder.setContext(new SecurityContextImpl(UsernamePasswordAuthenticationToken.authenticated(
                    session.name(),
                    null,
                    AuthorityUtils.createAuthorityList(session.submits() ? Rights.SUBMIT : Rights.VIEW))));
        }
    }
}
