package dev.iskra.catalogservice;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** The history in the paths and shapes of Spark's monitoring API, which the gateway relays. */
@RestController
@RequestMapping(path = "/api/v1/applications", produces = MediaType.APPLICATION_JSON_VALUE)
final class HistoryController {
    private final HistoryReader history;

    HistoryController(HistoryReader history) {
        this.history = history;
    }

    @GetMapping
    List<ApplicationView> applications(
            @RequestParam(defaultValue = "") List<String> status,
            @RequestParam(defaultValue = "" + Integer.MAX_VALUE) int limit) {
        if (limit < 0) {
            throw new ResponseStatusException(HttpStatus.BAD_REQUEST, "limit is " + limit + "; it cannot be negative.");
        }
        return history.applications(statuses(ApplicationView.Status.class, status), limit);
    }

    @GetMapping("/{id}")
    ApplicationView application(@PathVariable String id) {
        return history.application(id).orElseThrow(() -> unknown(id));
    }

    @GetMapping("/{id}/jobs")
    List<JobView> jobs(@PathVariable String id, @RequestParam(defaultValue = "") List<String> status) {
        return history.jobs(application(id).id(), statuses(JobView.Status.class, status));
    }

    /** No names mean all. */
    private static <S extends Enum<S>> Set<S> statuses(Class<S> type, List<String> names) {
        Set<S> named = EnumSet.noneOf(type);
        for (String name : names) {
            try {
                named.add(Enum.valueOf(type, name.toUpperCase(Locale.ROOT)));
            } catch (IllegalArgumentException e) {
                throw new ResponseStatusException(
                        HttpStatus.BAD_REQUEST,
                        "status is '" + name + "'; it must be one of " + EnumSet.allOf(type) + ".",
                        e);
            }
        }
        return named.isEmpty() ? EnumSet.allOf(type) : named;
    }

    private static ResponseStatusException unknown(String id) {
        return new ResponseStatusException(HttpStatus.NOT_FOUND, "No application has the id '" + id + "'.");
    }
}
