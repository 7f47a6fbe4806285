package dev.iskra.gateway.history;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.support.AccessToken;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.client.ClientHttpResponse;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.util.UriComponentsBuilder;

/** Serves the history of applications and jobs by asking the catalog. */
@RestController
@RequestMapping(HistoryRelay.APPLICATIONS)
final class HistoryRelay {
    static final String APPLICATIONS = "/api/v1/applications";

    private static final Logger LOG = LoggerFactory.getLogger(HistoryRelay.class);
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration READ_TIMEOUT = Duration.ofSeconds(10);

    /** The answers that are about the request. Any other is about the catalog. */
    private static final Set<Integer> RELAYED = Set.of(200, 400, 404);

    private final String catalogUrl;
    private final RestClient catalog;

    HistoryRelay(@Value("${iskra.catalog.url:}") String catalogUrl, AccessToken token) {
        this.catalogUrl = catalogUrl;
        SimpleClientHttpRequestFactory connections = new SimpleClientHttpRequestFactory();
        connections.setConnectTimeout(CONNECT_TIMEOUT);
        connections.setReadTimeout(READ_TIMEOUT);
        catalog = RestClient.builder()
                .requestFactory(connections)
                .defaultHeaders(headers -> headers.setBearerAuth(token.secret()))
                .build();
    }

    @GetMapping
    ResponseEntity<byte[]> applications(
            @RequestParam(defaultValue = "") List<String> status, @RequestParam(defaultValue = "") String limit) {
        return relay("?status={status}&limit={limit}", String.join(",", status), limit);
    }

    @GetMapping("/{id}")
    ResponseEntity<byte[]> application(@PathVariable String id) {
        return relay("/{id}", checked(id));
    }

    @GetMapping("/{id}/jobs")
    ResponseEntity<byte[]> jobs(@PathVariable String id, @RequestParam(defaultValue = "") List<String> status) {
        return relay("/{id}/jobs?status={status}", checked(id), String.join(",", status));
    }

    /** Encoding leaves an id such as ".." as it is, and that would name another path. */
    private static String checked(String id) {
        if (!id.matches(ApplicationSpec.ID_PATTERN)) {
            throw new ResponseStatusException(HttpStatus.NOT_FOUND, "No application has the id '" + id + "'.");
        }
        return id;
    }

    private ResponseEntity<byte[]> relay(String template, Object... values) {
        if (catalogUrl.isBlank()) {
            throw unavailable("This gateway has no catalog: set iskra.catalog.url.");
        }
        URI uri = UriComponentsBuilder.fromUriString(catalogUrl + APPLICATIONS + template)
                .encode()
                .build(values);
        try {
            return catalog.get()
                    .uri(uri)
                    .accept(MediaType.APPLICATION_JSON)
                    .exchangeForRequiredValue((request, answer) -> copy(answer));
        } catch (RestClientException e) {
            LOG.warn("The catalog is not answering: {}", e.getMessage());
            throw unavailable("The catalog is not answering.");
        }
    }

    private static ResponseEntity<byte[]> copy(ClientHttpResponse answer) throws IOException {
        int status = answer.getStatusCode().value();
        if (!RELAYED.contains(status)) {
            throw unavailable("The catalog answered with HTTP " + status + ".");
        }
        return ResponseEntity.status(status)
                .contentType(status == 200 ? MediaType.APPLICATION_JSON : MediaType.APPLICATION_PROBLEM_JSON)
                .body(answer.getBody().readAllBytes());
    }

    private static ResponseStatusException unavailable(String detail) {
        return new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, detail);
    }
}
