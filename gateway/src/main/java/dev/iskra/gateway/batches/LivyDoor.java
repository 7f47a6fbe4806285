package dev.iskra.gateway.batches;

import dev.iskra.protocol.batches.Batch;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.BatchCall;
import dev.iskra.support.DurableStore;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.security.Principal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** Livy's batch API. It keeps to the five states that all of Livy's clients know, and sends absent values as null. */
@RestController
@RequestMapping("/batches")
final class LivyDoor {
    private static final int SHOWN_LINES = 10;

    private final Submissions submissions;
    private final BatchCalls calls;
    private final DurableStore store;

    record Session(
            int id,
            String name,
            String owner,
            @Nullable String proxyUser,
            String state,
            @Nullable String appId,
            AppInfo appInfo,
            List<String> log) {}

    record AppInfo(
            @Nullable String driverLogUrl,
            @Nullable String sparkUiUrl,
            @Nullable String executorLogUrls) {}

    record Sessions(int from, int total, List<Session> sessions) {}

    record State(int id, String state) {}

    record Message(String msg) {}

    LivyDoor(Submissions submissions, BatchCalls calls, DurableStore store) {
        this.submissions = submissions;
        this.calls = calls;
        this.store = store;
    }

    @PostMapping
    ResponseEntity<Session> create(HttpServletRequest http, Principal owner) throws IOException {
        LivyRequest request = RequestJson.as(LivyRequest.class, RequestJson.read(http.getInputStream()));
        Batch batch = submissions
                .submit(request.toBatch(), List.of(), owner.getName(), request.name() != null)
                .batch();
        return ResponseEntity.created(URI.create("/batches/" + batch.id())).body(describe(batch));
    }

    @GetMapping
    Sessions list(@RequestParam(defaultValue = "0") int from, @RequestParam(defaultValue = "100") int size)
            throws IOException {
        BatchCalls.Page page = calls.search(new BatchCall.Search(
                List.of(),
                null,
                null,
                null,
                Integer.MAX_VALUE,
                false,
                false,
                from,
                Math.min(size, BatchController.MAX_PAGE)));
        List<Session> sessions = new ArrayList<>();
        for (Batch batch : page.batches()) {
            sessions.add(describe(batch));
        }
        return new Sessions(from, page.total(), sessions);
    }

    @GetMapping("/{id}")
    Session get(@PathVariable String id) throws IOException {
        return describe(find(id));
    }

    @GetMapping("/{id}/state")
    State state(@PathVariable String id) {
        Batch batch = find(id);
        return new State(batch.id(), stateOf(batch));
    }

    @GetMapping("/{id}/log")
    LivyLog.Page log(
            @PathVariable String id,
            @RequestParam(defaultValue = "-1") long from,
            @RequestParam(defaultValue = "100") long size)
            throws IOException {
        return new LivyLog(store, find(id)).page(from, size);
    }

    @DeleteMapping("/{id}")
    Message delete(@PathVariable String id, Principal by) {
        BatchCalls.join(calls.kill(find(id).id(), by.getName(), true));
        return new Message("deleted");
    }

    @ExceptionHandler
    ResponseEntity<Message> refuse(ResponseStatusException refusal) {
        boolean full = refusal.getStatusCode() == HttpStatus.TOO_MANY_REQUESTS
                || refusal.getStatusCode() == HttpStatus.CONFLICT;
        return ResponseEntity.status(full ? HttpStatus.BAD_REQUEST : refusal.getStatusCode())
                .body(new Message(String.valueOf(refusal.getReason())));
    }

    @ExceptionHandler
    ResponseEntity<Message> refuse(MethodArgumentTypeMismatchException refusal) {
        return refuse(Refusals.invalid(refusal.getName() + " must be a whole number."));
    }

    /** What is no number is a name. */
    private Batch find(String id) {
        Stream<Batch> matches = id.matches("\\d{1,9}")
                ? Stream.of(calls.ask(new BatchCall.Find(Integer.parseInt(id))))
                        .flatMap(answer ->
                                answer instanceof BatchAnswer.Found found ? Stream.of(found.batch()) : Stream.empty())
                : calls
                        .search(new BatchCall.Search(List.of(), id, null, null, Integer.MAX_VALUE, false, true, 0, 1))
                        .batches()
                        .stream();
        return matches.filter(batch -> !batch.dismissed())
                .findAny()
                .orElseThrow(
                        () -> new ResponseStatusException(HttpStatus.NOT_FOUND, "Session '" + id + "' not found."));
    }

    private Session describe(Batch batch) throws IOException {
        List<String> applications = batch.applications();
        String logUrl = ServletUriComponentsBuilder.fromCurrentContextPath()
                .path(BatchController.PATH + "/" + batch.id() + "/log")
                .toUriString();
        return new Session(
                batch.id(),
                batch.ticket().name(),
                batch.ticket().owner(),
                null,
                stateOf(batch),
                applications.isEmpty() ? null : applications.get(applications.size() - 1),
                new AppInfo(logUrl, null, null),
                new LivyLog(store, batch).page(-1, SHOWN_LINES).log());
    }

    private static String stateOf(Batch batch) {
        return switch (batch.state()) {
            case QUEUED -> "starting";
            case FAILED -> "dead";
            case RUNNING, SUCCESS, KILLED -> batch.state().label();
        };
    }
}
