package dev.iskra.gateway.batches;

import dev.iskra.protocol.batches.Batch;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.BatchCall;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.security.Principal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Iskra's own door for batches. */
@RestController
@RequestMapping(BatchController.PATH)
final class BatchController {
    static final String PATH = "/api/v1/batches";
    static final int MAX_PAGE = 1_000;

    private static final int MAX_WAIT_SECONDS = 3_600;
    private static final String KEY_HEADER = "Idempotency-Key";

    private final Submissions submissions;
    private final BatchCalls calls;

    record Listing(int total, List<BatchView> batches) {}

    BatchController(Submissions submissions, BatchCalls calls) {
        this.submissions = submissions;
        this.calls = calls;
    }

    @PostMapping(consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    CompletableFuture<ResponseEntity<BatchView>> submitForm(HttpServletRequest http, Principal owner)
            throws IOException, ServletException {
        BatchForm form = BatchForm.of(http.getParts());
        return submit(form.request(), form.uploads(), http, owner);
    }

    /** Any type of body, since `curl -d` calls JSON a form. Asking for a parameter first would then use the body up. */
    @PostMapping
    CompletableFuture<ResponseEntity<BatchView>> submitJson(HttpServletRequest http, Principal owner)
            throws IOException {
        return submit(BatchRequest.from(RequestJson.read(http.getInputStream())), List.of(), http, owner);
    }

    @GetMapping
    Listing list(
            @RequestParam(defaultValue = "") List<String> state,
            @RequestParam @Nullable String name,
            @RequestParam @Nullable String owner,
            @RequestParam @Nullable String key,
            @RequestParam(defaultValue = "" + Integer.MAX_VALUE) int before,
            @RequestParam(defaultValue = "100") int limit) {
        BatchCalls.Page page = calls.search(new BatchCall.Search(
                state.stream().map(BatchController::stateNamed).toList(),
                name,
                owner,
                key,
                before,
                true,
                true,
                0,
                Refusals.within("limit", limit, 0, MAX_PAGE)));
        return new Listing(
                page.total(),
                page.batches().stream().map(batch -> BatchView.of(batch, null)).toList());
    }

    @GetMapping("/{id}")
    CompletableFuture<BatchView> get(@PathVariable String id, @RequestParam @Nullable String wait) {
        return calls.awaitEnd(BatchIds.resolve(id, calls), waitOf(wait)).thenApply(BatchView::of);
    }

    @PostMapping("/{id}/kill")
    CompletableFuture<BatchView> kill(@PathVariable String id, Principal by) {
        return calls.kill(BatchIds.resolve(id, calls), by.getName(), false).thenApply(BatchView::of);
    }

    private CompletableFuture<ResponseEntity<BatchView>> submit(
            BatchRequest request, List<Uploads.Upload> uploads, HttpServletRequest http, Principal owner) {
        Duration wait = waitOf(http.getParameter("wait"));
        String key = http.getHeader(KEY_HEADER);
        if (key != null && request.key() != null && !key.equals(request.key())) {
            throw Refusals.invalid("The request's key differs from its " + KEY_HEADER + ".");
        }
        BatchAnswer.Found found =
                submissions.submit(key == null ? request : request.withKey(key), uploads, owner.getName(), false);
        int id = found.batch().id();
        // Whatever goes wrong in the wait, the sender must learn that the batch exists.
        CompletableFuture<BatchAnswer.Found> latest = CompletableFuture.completedFuture(found)
                .thenCompose(now -> wait.isZero() ? CompletableFuture.completedFuture(now) : calls.awaitEnd(id, wait))
                .exceptionally(failure -> found);
        return latest.thenApply(batch -> ResponseEntity.status(found.fresh() ? HttpStatus.CREATED : HttpStatus.OK)
                .location(URI.create(PATH + "/" + id))
                .body(BatchView.of(batch)));
    }

    private static Duration waitOf(@Nullable String seconds) {
        if (seconds != null && !seconds.matches("\\d{1,9}")) {
            throw Refusals.invalid("wait is '" + seconds + "'; it must be a number of seconds.");
        }
        return Duration.ofSeconds(
                seconds == null ? 0 : Refusals.within("wait", Integer.parseInt(seconds), 0, MAX_WAIT_SECONDS));
    }

    private static Batch.State stateNamed(String label) {
        return Stream.of(Batch.State.values())
                .filter(state -> state.label().equalsIgnoreCase(label))
                .findAny()
                .orElseThrow(() -> Refusals.invalid("state is '" + label + "'; it must be one of "
                        + Stream.of(Batch.State.values())
                                .map(Batch.State::label)
                                .toList() + "."));
    }
}
