package dev.iskra.gateway.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.content;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.jsonPath;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import com.sun.net.httpserver.HttpServer;
import dev.iskra.engine.blocks.Access;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.http.MediaType;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.ResultActions;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;

class HistoryRelayTest {
    private static final String BODY = "{\"detail\":\"Искра\"}";

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private volatile int catalogStatus = 200;
    private HttpServer catalog;
    private MockMvc gateway;

    @RestControllerAdvice
    static class Problems extends ResponseEntityExceptionHandler {}

    @BeforeEach
    void start() throws Exception {
        catalog = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        catalog.createContext("/", exchange -> {
            requests.add(exchange.getRequestURI() + " "
                    + exchange.getRequestHeaders().getFirst("Authorization"));
            exchange.sendResponseHeaders(catalogStatus, 0);
            exchange.getResponseBody().write(BODY.getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
        catalog.start();
        gateway = gatewayOf("http://localhost:" + catalog.getAddress().getPort() + "/");
    }

    @AfterEach
    void stop() {
        catalog.stop(0);
    }

    @Test
    void asksWithTheTokenAndKeepsValuesApart() throws Exception {
        gateway.perform(get("/api/v1/applications")
                        .param("status", "running", "a&b={c}")
                        .param("limit", "2"))
                .andExpectAll(
                        status().isOk(),
                        content().contentType(MediaType.APPLICATION_JSON),
                        jsonPath("$.detail").value("Искра"));
        gateway.perform(get("/api/v1/applications/app-1")).andExpect(status().isOk());
        gateway.perform(get("/api/v1/applications/app-1/jobs")).andExpect(status().isOk());

        assertThat(requests)
                .containsExactly(
                        "/api/v1/applications?status=running&status=a%26b%3D%7Bc%7D&limit=2 Bearer secret",
                        "/api/v1/applications/app-1 Bearer secret", "/api/v1/applications/app-1/jobs Bearer secret");
    }

    @Test
    void anUnknownApplicationIsNotFound() throws Exception {
        catalogStatus = 404;

        expectProblem(gateway.perform(get("/api/v1/applications/app-2")), 404, "Искра");
        expectProblem(
                gateway.perform(get("/api/v1/applications/a.b/jobs")), 404, "No application has the path '/a.b/jobs'.");
    }

    @Test
    void aCatalogThatIsBrokenAwayOrNotSetIsUnavailable() throws Exception {
        catalogStatus = 401;
        expectProblem(gateway.perform(get("/api/v1/applications")), 503, "The catalog answered with HTTP 401.");

        catalog.stop(0);
        expectProblem(gateway.perform(get("/api/v1/applications")), 503, "The catalog is not answering.");

        expectProblem(
                gatewayOf("").perform(get("/api/v1/applications")),
                503,
                "This gateway has no catalog: set iskra.catalog.url.");
    }

    private static MockMvc gatewayOf(String catalogUrl) {
        Access token = new Access("secret", null);
        return MockMvcBuilders.standaloneSetup(new HistoryRelay(catalogUrl, token))
                .setControllerAdvice(new Problems())
                .build();
    }

    private static void expectProblem(ResultActions answer, int status, String detail) throws Exception {
        answer.andExpectAll(
                status().is(status),
                content().contentType(MediaType.APPLICATION_PROBLEM_JSON),
                jsonPath("$.detail").value(detail));
    }
}
