package dev.iskra.gateway.batches;

import static java.util.Objects.requireNonNullElse;

import dev.iskra.support.DurableStore;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Files that users store under a name, for batches to come. A version never changes. */
@RestController
@RequestMapping("/api/v1/artifacts")
final class Artifacts {
    static final String SCHEME = "artifact";

    private static final String ROOT = "artifacts";
    private static final String NAME = "[A-Za-z0-9_][A-Za-z0-9._+-]{0,199}";
    private static final Pattern ADDRESS = Pattern.compile("/(?:(" + Stamp.PATTERN + ")/)?(" + NAME + ")");
    private static final int KEPT_VERSIONS = 10;

    /** The ending of an empty file that stands for the deletion of all earlier versions. */
    private static final String DELETION = ".deleted";

    private final DurableStore store;
    private final Uploads uploads;

    record Artifact(String name, String uri, long bytes, Instant stored) {}

    Artifacts(DurableStore store, Uploads uploads) {
        this.store = store;
        this.uploads = uploads;
    }

    @PutMapping("/{name}")
    ResponseEntity<Artifact> put(@PathVariable String name, HttpServletRequest request) throws IOException {
        String folder = folderOf(name);
        if (requireNonNullElse(request.getContentType(), "").startsWith("multipart/")) {
            throw Refusals.invalid("Send the file itself as the body, as `curl -T FILE` does, and not a form.");
        }
        uploads.requireWithinLimit(request.getContentLengthLong());
        String version = Stamp.next();
        uploads.save(request.getInputStream(), folder + "/" + version);
        return ResponseEntity.status(HttpStatus.CREATED).body(describe(name, version));
    }

    @GetMapping
    List<Artifact> list() throws IOException {
        List<Artifact> artifacts = new ArrayList<>();
        for (String name : store.list(ROOT)) {
            String version = latest(name);
            if (version != null) {
                artifacts.add(describe(name, version));
            }
        }
        return artifacts;
    }

    @DeleteMapping("/{name}")
    ResponseEntity<Void> delete(@PathVariable String name) throws IOException {
        if (latest(name) == null) {
            throw new ResponseStatusException(HttpStatus.NOT_FOUND, "No artifact is named '" + name + "'.");
        }
        store.put(folderOf(name) + "/" + Stamp.next() + DELETION, target -> {});
        return ResponseEntity.noContent().build();
    }

    /** Returns its name in the durable store. */
    String locate(URI uri) {
        Matcher address = ADDRESS.matcher((uri.getAuthority() == null ? "" : "/" + uri.getAuthority()) + uri.getPath());
        try {
            String version =
                    !address.matches() ? null : address.group(1) != null ? address.group(1) : latest(address.group(2));
            if (version != null && current(address.group(2)).contains(version)) {
                return folderOf(address.group(2)) + "/" + version;
            }
        } catch (IOException e) {
            throw Refusals.storeAway(e);
        }
        throw Refusals.invalid("There is no " + uri + ". Store it with PUT /api/v1/artifacts/NAME.");
    }

    /**
     * Deletes the versions that were replaced or deleted before {@code settled}, but for those that batches need. A later
     * one may be named by a request that has yet to reach the scheduler.
     */
    void sweep(Instant settled, UnaryOperator<List<String>> needed) throws IOException {
        for (String name : store.list(ROOT)) {
            String folder = folderOf(name);
            List<String> entries = store.list(folder).stream()
                    .filter(entry -> Stamp.timeOf(entry).isBefore(settled))
                    .toList();
            List<String> retired = entries.subList(0, firstCurrent(entries)).stream()
                    .map(entry -> folder + "/" + entry)
                    .toList();
            List<String> kept = retired.isEmpty() ? List.of() : needed.apply(retired);
            for (String file : retired) {
                // Without its mark, a deleted version would come back.
                if (file.endsWith(DELETION) ? kept.isEmpty() : !kept.contains(file)) {
                    store.delete(file);
                }
            }
        }
    }

    private List<String> current(String name) throws IOException {
        List<String> entries = store.list(folderOf(name));
        return entries.subList(firstCurrent(entries), entries.size());
    }

    private static int firstCurrent(List<String> entries) {
        int first = entries.size();
        while (first > 0
                && entries.size() - first < KEPT_VERSIONS
                && !entries.get(first - 1).endsWith(DELETION)) {
            first--;
        }
        return first;
    }

    private @Nullable String latest(String name) throws IOException {
        List<String> versions = current(name);
        return versions.isEmpty() ? null : versions.get(versions.size() - 1);
    }

    private Artifact describe(String name, String version) throws IOException {
        return new Artifact(
                name,
                SCHEME + ":/" + version + "/" + name,
                store.size(folderOf(name) + "/" + version),
                Stamp.timeOf(version));
    }

    private static String folderOf(String name) {
        if (!name.matches(NAME)) {
            throw Refusals.invalid(
                    "An artifact's name has up to 200 letters, digits and signs of ._+- and starts with a letter or digit, unlike '"
                            + name + "'.");
        }
        return ROOT + "/" + name;
    }
}
