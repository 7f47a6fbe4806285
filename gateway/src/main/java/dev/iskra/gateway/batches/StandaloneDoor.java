package dev.iskra.gateway.batches;

import dev.iskra.protocol.SparkVersion;
import dev.iskra.protocol.batches.Batch;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.BatchCall;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.security.Principal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The REST submission protocol of Spark's standalone master. */
@RestController
@RequestMapping("/v1/submissions")
final class StandaloneDoor {
    private static final String CREATE_ACTION = "CreateSubmissionRequest";

    /** They describe the client's machine. */
    private static final Set<String> CLIENTS_OWN_VARIABLES =
            Set.of("SPARK_HOME", "SPARK_CONF_DIR", "SPARK_ENV_LOADED", "SPARK_SCALA_VERSION");

    private final Submissions submissions;
    private final BatchCalls calls;

    record Create(
            @Nullable String action,
            @Nullable String clientSparkVersion,
            @Nullable String message,
            @Nullable String appResource,
            @Nullable String mainClass,
            List<String> appArgs,
            Map<String, String> sparkProperties,
            Map<String, String> environmentVariables) {}

    StandaloneDoor(Submissions submissions, BatchCalls calls) {
        this.submissions = submissions;
        this.calls = calls;
    }

    @PostMapping("/create")
    ResponseEntity<String> create(HttpServletRequest http, Principal owner) throws IOException {
        ObjectNode json = RequestJson.read(http.getInputStream());
        List<String> known = Stream.of(Create.class.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        List<String> unknown = json.propertyNames().stream()
                .filter(name -> !known.contains(name))
                .toList();
        Create create = RequestJson.as(Create.class, json.retain(known));
        if (!CREATE_ACTION.equals(create.action()) || create.appResource() == null) {
            throw Refusals.invalid("The request needs the action " + CREATE_ACTION + " and an appResource.");
        }
        Map<String, String> env = new TreeMap<>(create.environmentVariables());
        env.keySet().removeAll(CLIENTS_OWN_VARIABLES);
        BatchRequest request = new BatchRequest(
                create.appResource(),
                create.mainClass(),
                create.appArgs(),
                null,
                create.sparkProperties(),
                env,
                List.of(),
                List.of(),
                List.of(),
                null,
                null,
                null,
                null,
                null);
        String id = BatchIds.submissionId(
                submissions.submit(request, List.of(), owner.getName(), false).batch());
        ObjectNode answer = answer("CreateSubmissionResponse", true, "Driver successfully submitted as " + id)
                .put("submissionId", id);
        unknown.forEach(name -> answer.withArrayProperty("unknownFields").add(name));
        return send(HttpStatus.OK, answer);
    }

    @GetMapping("/status/{id}")
    ResponseEntity<String> status(@PathVariable String id) {
        Batch batch = find(id);
        ObjectNode answer = answer("SubmissionStatusResponse", batch != null, batch == null ? null : batch.failure())
                .put("submissionId", id);
        if (batch != null) {
            answer.put("driverState", stateOf(batch));
        }
        if (batch != null && batch.executor() != null) {
            answer.put("workerId", batch.executor()).put("workerHostPort", batch.executor());
        }
        return send(HttpStatus.OK, answer);
    }

    @PostMapping("/kill/{id}")
    ResponseEntity<String> kill(@PathVariable String id, Principal by) {
        Batch batch = find(id);
        boolean unfinished = batch != null && !batch.state().isFinal();
        if (batch != null && unfinished) {
            BatchCalls.join(calls.kill(batch.id(), by.getName(), false));
        }
        String message = unfinished
                ? "Kill request for " + id + " submitted"
                : "Driver " + id + " has already finished or does not exist";
        return send(
                HttpStatus.OK,
                answer("KillSubmissionResponse", unfinished, message).put("submissionId", id));
    }

    @PostMapping("/killall")
    ResponseEntity<String> killAll(Principal by) {
        int count = ((BatchAnswer.Counted) calls.ask(new BatchCall.KillAll("It was killed by " + by.getName() + ".")))
                .total();
        return send(
                HttpStatus.OK,
                answer("KillAllSubmissionResponse", true, "Kill request for " + count + " drivers submitted"));
    }

    @PostMapping("/clear")
    ResponseEntity<String> clear() {
        int count = ((BatchAnswer.Counted) calls.ask(new BatchCall.DismissEnded())).total();
        return send(HttpStatus.OK, answer("ClearResponse", true, "Cleared " + count + " finished drivers"));
    }

    @GetMapping("/readyz")
    ResponseEntity<String> ready() {
        calls.ask(new BatchCall.Find(0));
        return send(HttpStatus.OK, answer("ReadyzResponse", true, ""));
    }

    @ExceptionHandler
    ResponseEntity<String> refuse(ResponseStatusException refusal) {
        return send(refusal.getStatusCode(), answer("ErrorResponse", false, refusal.getReason()));
    }

    private @Nullable Batch find(String id) {
        try {
            Batch batch = calls.find(BatchIds.resolve(id, calls)).batch();
            return batch.dismissed() && batch.state().isFinal() ? null : batch;
        } catch (ResponseStatusException e) {
            if (e.getStatusCode() == HttpStatus.NOT_FOUND) {
                return null;
            }
            throw e;
        }
    }

    private static String stateOf(Batch batch) {
        return switch (batch.state()) {
            case QUEUED -> batch.attempt() == 0 ? "SUBMITTED" : "RELAUNCHING";
            case RUNNING -> "RUNNING";
            case SUCCESS -> "FINISHED";
            case FAILED -> batch.exitCode() == null ? "ERROR" : "FAILED";
            case KILLED -> "KILLED";
        };
    }

    private static ObjectNode answer(String action, boolean success, @Nullable String message) {
        ObjectNode answer = JsonNodeFactory.instance
                .objectNode()
                .put("action", action)
                .put("serverSparkVersion", SparkVersion.IMPLEMENTED)
                .put("success", success);
        return message == null ? answer : answer.put("message", message);
    }

    /** One field to a line, with " : " in it, which is where Airflow splits. */
    private static ResponseEntity<String> send(HttpStatusCode status, ObjectNode answer) {
        return ResponseEntity.status(status)
                .contentType(MediaType.APPLICATION_JSON)
                .body(answer.toPrettyString());
    }
}
