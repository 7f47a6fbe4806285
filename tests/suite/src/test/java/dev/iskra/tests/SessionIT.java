package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Iskra;
import dev.iskra.protocol.SignInLink;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.json.JsonMapper;

/** What a browser's session may do, and how it begins. */
@ExtendWith(BatchRig.Shared.class)
class SessionIT {
    private static final String SESSION = "/api/v1/session";
    private static final String KILL = "/api/v1/applications/app-0/jobs/0/kill";
    private static final String CSRF = "X-CSRF-Token";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final BatchRig rig;

    private record Session(String cookie, String csrfToken) {}

    SessionIT(BatchRig rig) {
        this.rig = rig;
    }

    @Test
    void theCookieAloneOnlyReads() throws Exception {
        Session session = signIn(rig.secret("token"));
        Session other = signIn(rig.secret("token"));

        assertThat(session.cookie()).doesNotContain(rig.secret("token"), session.csrfToken());
        assertThat(send("GET", "/ui/main.js", "", "Cookie", session.cookie()).statusCode())
                .isEqualTo(200);
        assertThat(send("GET", "/internal/anything", "", "Cookie", session.cookie())
                        .statusCode())
                .isEqualTo(403);
        for (String route :
                List.of("POST " + KILL, "POST /api/v1/batches", "POST /batches", "DELETE /api/v1/datasets/words")) {
            String[] parts = route.split(" ", 2);
            assertThat(send(parts[0], parts[1], "", "Cookie", session.cookie()).statusCode())
                    .as(route)
                    .isEqualTo(403);
        }
        assertThat(kill(session)).isEqualTo(202);
        assertThat(kill(new Session(session.cookie(), other.csrfToken()))).isEqualTo(403);
        assertThat(kill(new Session("none=none", session.csrfToken()))).isEqualTo(401);
    }

    @Test
    void aViewerCannotWriteNorEditItsCookie() throws Exception {
        Session viewer = signIn(rig.secret("viewer-token"));

        assertThat(kill(viewer)).isEqualTo(403);
        assertThat(kill(new Session(viewer.cookie().replace(".false.", ".true."), viewer.csrfToken())))
                .isEqualTo(401);
    }

    @Test
    void aLinkHasItsTokensRightsUntilItExpires() throws Exception {
        String fresh = code("token", Instant.now());
        String stale = code("token", Instant.now().minus(SignInLink.LIFE).minusSeconds(1));

        assertThat(kill(signIn(fresh))).isEqualTo(202);
        assertThat(kill(signIn(code("viewer-token", Instant.now())))).isEqualTo(403);
        for (String refused : List.of(stale, "9" + stale, "9" + fresh, "", ".", "x.y", rig.secret("token") + "0")) {
            assertThat(offer(refused).statusCode()).as(refused).isEqualTo(401);
        }
        assertThat(send("GET", "/api/v1/batches", "", "Authorization", "Bearer " + fresh)
                        .statusCode())
                .isEqualTo(401);
    }

    @Test
    void aJwtsSessionHasItsScopesAndEndsWithIt() throws Exception {
        String expiring = rig.issuer.token("iskra", "iskra.submit", -5);

        assertThat(kill(signIn(rig.issuer.token("iskra", "iskra.submit", 600)))).isEqualTo(202);
        assertThat(kill(signIn(rig.issuer.token("iskra", "iskra.view", 600)))).isEqualTo(403);
        assertThat(offer(rig.issuer.token("iskra", "openid", 600)).statusCode()).isEqualTo(403);
        // It is still taken, within the allowance for clocks.
        assertThat(kill(signIn(expiring))).isEqualTo(401);
    }

    @Test
    void pagesAreConfinedAndAnotherSiteCannotSignABrowserIn() throws Exception {
        String token = rig.secret("token");

        assertThat(send("GET", "/", "", "Accept", "text/html")
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .contains("default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(offer(token).headers().firstValue("Set-Cookie").orElseThrow())
                .contains("HttpOnly", "SameSite=Strict");
        assertThat(send("POST", SESSION, "{\"credential\": \"" + token + "\"}", "Content-Type", "text/plain")
                        .statusCode())
                .isEqualTo(415);
    }

    @Test
    void aLongBodyIsNotReadWithoutAToken() throws Exception {
        String token = rig.secret("token");
        String padding = " ".repeat(100_000);
        HttpResponse<String> upload = send("POST", SESSION, padding, "Content-Type", "multipart/form-data; boundary=x");

        assertThat(offer(token + " ").statusCode()).isEqualTo(200);
        assertThat(offer(token + padding).statusCode()).isEqualTo(401);
        assertThat(upload.statusCode()).isEqualTo(401);
    }

    @Test
    void uiOpensALinkThatIsOnNoCommandLineAndInNoLog() throws Exception {
        Path folder = rig.rig.newFolder();
        Path browser = Files.writeString(
                folder.resolve("browser"),
                "#!/bin/sh\necho \"$@\" > \"$0.partial\" && mv \"$0.partial\" \"$0.opened\"\n");
        assertThat(browser.toFile().setExecutable(true)).isTrue();

        String link = new Iskra(Checkout.current(), rig.rig.iskra.data(), Map.of("BROWSER", browser.toString()))
                .command("ui")
                .await(Rig.PATIENCE)
                .requireSuccess()
                .output()
                .strip();
        Rig.eventually(() -> Files.exists(folder.resolve("browser.opened")));
        Path page = Path.of(
                URI.create(Files.readString(folder.resolve("browser.opened")).strip()));
        String code = link.substring(link.indexOf('=') + 1);

        assertThat(link).startsWith(rig.url("/#code="));
        assertThat(page).content().contains(link);
        assertThat(kill(signIn(code))).isEqualTo(202);
        assertThat(rig.rig.iskra.data().resolve("logs/gateway-1.log"))
                .content()
                .doesNotContain(code, rig.secret("token"));
    }

    private String code(String secret, Instant made) throws Exception {
        return SignInLink.to("", rig.secret(secret), made).substring("/#code=".length());
    }

    private HttpResponse<String> offer(String credential) throws Exception {
        return send(
                "POST",
                SESSION,
                JsonMapper.shared().writeValueAsString(Map.of("credential", credential)),
                "Content-Type",
                "application/json");
    }

    private Session signIn(String credential) throws Exception {
        HttpResponse<String> answer = offer(credential);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return new Session(
                answer.headers().firstValue("Set-Cookie").orElseThrow().split(";", 2)[0],
                JsonMapper.shared().readTree(answer.body()).get("csrfToken").asString());
    }

    private int kill(Session session) throws Exception {
        return send("POST", KILL, "", "Cookie", session.cookie(), CSRF, session.csrfToken())
                .statusCode();
    }

    private HttpResponse<String> send(String method, String path, String body, String... headers) throws Exception {
        return HTTP.send(
                HttpRequest.newBuilder(URI.create(rig.url(path)))
                        .method(method, HttpRequest.BodyPublishers.ofString(body))
                        .headers(headers)
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }
}
