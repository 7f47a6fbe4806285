package dev.iskra.gateway.datasets;

import dev.iskra.engine.datasets.DatasetAddress;
import dev.iskra.engine.datasets.DatasetStore;
import dev.iskra.support.DurableStore;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Lists, shows and deletes datasets. */
@RestController
@RequestMapping(DatasetController.PATH)
final class DatasetController {
    static final String PATH = "/api/v1/datasets";
    private static final int MAX_LIMIT = 1000;

    private final DatasetViews views;
    private final DatasetStore store;

    DatasetController(DatasetViews views, DurableStore store) {
        this.views = views;
        this.store = store.datasets();
    }

    @GetMapping
    DatasetViews.Listing list(
            @RequestParam(defaultValue = "") String search,
            @RequestParam(defaultValue = "0") int offset,
            @RequestParam(defaultValue = "100") int limit)
            throws IOException {
        return views.list(search, pageOf(offset, limit));
    }

    @GetMapping("/{name}")
    DatasetViews.Dataset dataset(
            @PathVariable String name,
            @RequestParam(defaultValue = "0") int offset,
            @RequestParam(defaultValue = "100") int limit)
            throws IOException {
        return views.dataset(addressOf(name, "latest"), pageOf(offset, limit));
    }

    @GetMapping("/{name}/versions/{version}")
    DatasetViews.Version version(@PathVariable String name, @PathVariable String version) throws IOException {
        return views.version(addressOf(name, version));
    }

    @DeleteMapping("/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteAll(@PathVariable String name) throws IOException {
        DatasetAddress latest = store.pin(addressOf(name, "latest"));
        // Oldest first, so that no reader of the latest is given an older one. One that is published meanwhile stays.
        for (int number : store.versions(name)) {
            if (number <= latest.version()) {
                store.delete(latest.at(number));
            }
        }
    }

    @DeleteMapping("/{name}/versions/{version}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String name, @PathVariable String version) throws IOException {
        store.delete(store.pin(addressOf(name, version)));
    }

    static DatasetAddress addressOf(String name, String version) {
        return new DatasetAddress(name, DatasetAddress.versionOf(version), "");
    }

    private static DatasetViews.Page pageOf(int offset, int limit) {
        if (offset < 0 || limit < 0 || limit > MAX_LIMIT) {
            throw new ResponseStatusException(
                    HttpStatus.BAD_REQUEST,
                    "offset is " + offset + " and limit is " + limit + "; neither may be negative, nor limit over "
                            + MAX_LIMIT + ".");
        }
        return new DatasetViews.Page(offset, limit);
    }
}
