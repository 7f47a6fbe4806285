package dev.iskra.gateway.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.iskra.engine.blocks.Access;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.SparkVersion;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.client.ClientHttpResponse;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.util.UriComponentsBuilder;
import org.springframework.web.util.UriUtils;

/** Serves Spark's monitoring API by asking the catalog. */
@RestController
final class HistoryRelay {
    static final String APPLICATIONS = "/api/v1/applications";

    private static final Logger LOG = LoggerFactory.getLogger(HistoryRelay.class);
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration READ_TIMEOUT = Duration.ofSeconds(30);

    /** No part can be such as "..", which would name another of the catalog's paths. */
    private static final Pattern BELOW = Pattern.compile("(/" + ApplicationSpec.ID_PATTERN + "){0,6}");

    /** The answers that are about the request. Any other is about the catalog. */
    private static final Set<Integer> RELAYED = Set.of(200, 400, 404);

    private final String catalogUrl;
    private final RestClient catalog;

    HistoryRelay(@Value("${iskra.catalog.url:}") String catalogUrl, Access access) {
        this.catalogUrl = catalogUrl;
        SimpleClientHttpRequestFactory connections = new SimpleClientHttpRequestFactory() {
            @Override
            protected void prepareConnection(HttpURLConnection connection, String method) throws IOException {
                super.prepareConnection(connection, method);
                access.prepare(connection);
            }
        };
        connections.setConnectTimeout(CONNECT_TIMEOUT);
        connections.setReadTimeout(READ_TIMEOUT);
        catalog = RestClient.builder().requestFactory(connections).build();
    }

    @GetMapping("/api/v1/version")
    Map<String, String> version() {
        return Map.of("spark", SparkVersion.IMPLEMENTED);
    }

    @GetMapping(APPLICATIONS + "/{*path}")
    void relay(
            @PathVariable String path,
            @RequestParam MultiValueMap<String, String> parameters,
            HttpServletResponse response) {
        String below = path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
        if (!BELOW.matcher(below).matches()) {
            throw new ResponseStatusException(HttpStatus.NOT_FOUND, "No application has the path '" + below + "'.");
        }
        if (catalogUrl.isBlank()) {
            throw unavailable("This gateway has no catalog: set iskra.catalog.url.");
        }
        UriComponentsBuilder uri = UriComponentsBuilder.fromUriString(catalogUrl + APPLICATIONS + below);
        parameters.forEach((name, values) ->
                values.forEach(value -> uri.queryParam(UriUtils.encode(name, UTF_8), UriUtils.encode(value, UTF_8))));
        try {
            catalog.get()
                    .uri(uri.build(true).toUri())
                    .accept(MediaType.APPLICATION_JSON)
                    .exchangeForRequiredValue((request, answer) -> copy(answer, response));
        } catch (RestClientException e) {
            LOG.warn("Cannot relay the catalog's answer: {}", e.getMessage());
            throw unavailable("The catalog is not answering.");
        }
    }

    /** As a stream, since a stage with all its tasks may take 100 MB. */
    private static long copy(ClientHttpResponse answer, HttpServletResponse response) throws IOException {
        int status = answer.getStatusCode().value();
        if (!RELAYED.contains(status)) {
            throw unavailable("The catalog answered with HTTP " + status + ".");
        }
        response.setStatus(status);
        response.setContentType(
                status == 200 ? MediaType.APPLICATION_JSON_VALUE : MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        return answer.getBody().transferTo(response.getOutputStream());
    }

    private static ResponseStatusException unavailable(String detail) {
        return new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, detail);
    }
}
