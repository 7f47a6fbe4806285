package dev.iskra.support.security;

import dev.iskra.support.AccessToken;
import dev.iskra.support.settings.Setting;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.AuthenticationServiceException;
import org.springframework.security.authentication.ProviderManager;
import org.springframework.security.config.ObjectPostProcessor;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.oauth2.server.resource.web.authentication.BearerTokenAuthenticationFilter;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.context.RequestAttributeSecurityContextRepository;
import org.springframework.security.web.header.HeaderWriterFilter;
import tools.jackson.databind.json.JsonMapper;

/** Lets nothing but the health probes in without a token, and a viewer only to read. */
@Configuration(proxyBeanMethods = false)
public class Doors {
    private static final String[] HEALTH = {
        "/actuator/health", "/actuator/health/liveness", "/actuator/health/readiness"
    };

    /** A service adds other kinds of token as beans of {@link AuthenticationProvider}. */
    @Bean
    AuthenticationManager tokens(
            AccessToken token, Environment environment, ObjectProvider<AuthenticationProvider> others) {
        AuthenticationProvider fixed = new FixedTokens(token.secret(), Setting.VIEWER_TOKEN.in(environment));
        return new ProviderManager(
                Stream.concat(Stream.of(fixed), others.stream()).toList());
    }

    @Bean
    SecurityFilterChain securityChain(HttpSecurity http, AuthenticationManager tokens) {
        BearerTokenAuthenticationFilter login = new BearerTokenAuthenticationFilter(tokens, new OfferedToken());
        login.setAuthenticationEntryPoint(Doors::challenge);
        login.setAuthenticationFailureHandler(Doors::challenge);
        return http.addFilter(login)
                .authorizeHttpRequests(routes -> routes
                        // These go on with a request that has been let in.
                        .dispatcherTypeMatchers(DispatcherType.ASYNC, DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers("/internal/**")
                        .hasAuthority(Rights.SUBMIT)
                        .requestMatchers(HttpMethod.GET, HEALTH)
                        .permitAll()
                        .requestMatchers(HttpMethod.GET)
                        .hasAnyAuthority(Rights.SUBMIT, Rights.VIEW)
                        .requestMatchers(HttpMethod.HEAD)
                        .hasAnyAuthority(Rights.SUBMIT, Rights.VIEW)
                        .anyRequest()
                        .hasAuthority(Rights.SUBMIT))
                .exceptionHandling(
                        failures -> failures.authenticationEntryPoint(Doors::challenge)
                                .accessDeniedHandler(
                                        (request, response, denial) -> refuse(
                                                response,
                                                HttpStatus.FORBIDDEN,
                                                "This needs the submit token, or a JWT with the scope iskra.submit. Reading needs iskra.view. A browser's session must send its X-CSRF-Token.")))
                // A cookie alone never gives more than reading, so there is nothing that another site could ride on.
                .csrf(AbstractHttpConfigurer::disable)
                .sessionManagement(AbstractHttpConfigurer::disable)
                .securityContext(
                        context -> context.securityContextRepository(new RequestAttributeSecurityContextRepository()))
                .requestCache(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .headers(headers -> headers.withObjectPostProcessor(new EagerHeaders()))
                .build();
    }

    /** Java's HTTP client, which Spark's own uses, sends a password only after a Basic challenge. */
    private static void challenge(
            HttpServletRequest request, HttpServletResponse response, AuthenticationException failure)
            throws IOException {
        if (failure instanceof AuthenticationServiceException) {
            refuse(
                    response,
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "The token cannot be checked, since its issuer does not answer.");
            return;
        }
        boolean basic = request.getRequestURI().startsWith("/v1/")
                || request.getRequestURI().startsWith("/batches");
        response.setHeader(HttpHeaders.WWW_AUTHENTICATE, (basic ? "Basic" : "Bearer") + " realm=\"iskra\"");
        refuse(
                response,
                HttpStatus.UNAUTHORIZED,
                "Send a valid token as 'Authorization: Bearer TOKEN', or as the password of Basic.");
    }

    private static void refuse(HttpServletResponse response, HttpStatus status, String detail) throws IOException {
        response.setStatus(status.value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.getOutputStream()
                .write(JsonMapper.shared()
                        .writeValueAsBytes(
                                Map.of("title", status.getReasonPhrase(), "status", status.value(), "detail", detail)));
    }

    /** Written at the commit, the headers would race with a response that another thread completes. */
    private static final class EagerHeaders implements ObjectPostProcessor<HeaderWriterFilter> {
        @Override
        public <F extends HeaderWriterFilter> F postProcess(F filter) {
            filter.setShouldWriteHeadersEagerly(true);
            return filter;
        }
    }
}
