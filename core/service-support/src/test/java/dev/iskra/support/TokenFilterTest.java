package dev.iskra.support;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.web.MockFilterChain;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class TokenFilterTest {
    @ParameterizedTest
    @CsvSource({
        "/api/v1/platform, Bearer secret, true",
        "/api/v1/platform, bearer secret, true",
        "/api/v1/platform, , false",
        "/api/v1/platform, Bearer, false",
        "/api/v1/platform, Bearer secre, false",
        "/api/v1/platform, Bearer secret2, false",
        "/api/v1/platform, secret, false",
        "/actuator/health, , true",
        "/actuator/prometheus, , false",
        "/actuator/health/../prometheus, , false"
    })
    void letsInOnlyTheTokenAndHealthProbes(String path, String authorization, boolean passes) throws Exception {
        MockHttpServletRequest request = new MockHttpServletRequest("GET", path);
        if (authorization != null) {
            request.addHeader("Authorization", authorization);
        }
        MockHttpServletResponse response = new MockHttpServletResponse();
        MockFilterChain chain = new MockFilterChain();

        new TokenFilter(new AccessToken("secret")).doFilter(request, response, chain);

        assertThat(chain.getRequest() != null).isEqualTo(passes);
        assertThat(response.getStatus()).isEqualTo(passes ? 200 : 401);
    }
}
