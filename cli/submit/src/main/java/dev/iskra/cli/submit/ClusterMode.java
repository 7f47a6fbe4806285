package dev.iskra.cli.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iskra.cli.batches.Batch;
import dev.iskra.cli.batches.BatchApi;
import dev.iskra.cli.batches.GatewayCalls;
import dev.iskra.cli.batches.Terminal;
import dev.iskra.engine.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Locale;

/** spark-submit's cluster mode, in which the driver is a batch. What it prints is what Spark's tools parse. */
final class ClusterMode {
    private final Submission submission;
    private final BatchApi api;

    ClusterMode(Submission submission) {
        this.submission = submission;
        String token = submission.settings().get("iskra.token");
        if (token != null) {
            System.setProperty("iskra.token", token);
        }
        api = new BatchApi(submission.settings().getOrDefault("spark.master", ""));
    }

    void submit(LauncherLink launcher) throws IOException {
        // Tools follow a driver themselves only for a spark:// master. For any other they take the exit code for the
        // outcome.
        boolean followedByTools =
                submission.settings().getOrDefault("spark.master", "").startsWith("spark://");
        boolean waits = new Settings(submission.settings())
                .get(BatchForm.WAIT, Boolean.toString(!followedByTools))
                .strip()
                .equalsIgnoreCase("true");
        api.greet();
        Batch batch = upload();
        System.err.println(
                "Submitted as batch " + batch.id() + ". `iskra logs -f " + batch.id() + "` shows its output.");
        if (waits || launcher.isOpen()) {
            launcher.submitted(batch.submissionId(), () -> api.kill(batch.id()));
            api.awaitEnd(batch.id()).requireSuccess();
        }
    }

    /** Tools take the first text like "driver-1" for the id, and a jar's name may be such, so the id comes first. */
    private Batch upload() throws IOException {
        PrintStream errors = System.err;
        ByteArrayOutputStream held = new ByteArrayOutputStream();
        if (!Terminal.isStandardOutput()) {
            System.setErr(new PrintStream(held, true, UTF_8));
        }
        try {
            Batch batch = api.submit(BatchForm.of(Preparation.of(submission)));
            System.out.println(batch.submissionId());
            return batch;
        } finally {
            System.setErr(errors);
            errors.print(held.toString(UTF_8));
        }
    }

    void status() throws IOException {
        try {
            print("SubmissionStatusResponse", api.get(submission.subject()));
        } catch (GatewayCalls.Refusal e) {
            throw printIfUnknown("SubmissionStatusResponse", e);
        }
    }

    void kill() throws IOException {
        try {
            print("KillSubmissionResponse", api.kill(submission.subject()));
        } catch (GatewayCalls.Refusal e) {
            throw printIfUnknown("KillSubmissionResponse", e);
        }
    }

    /** A tool takes the last line that has "driverState", so the job's own message comes before it. */
    private static void print(String action, Batch batch) throws IOException {
        ObjectNode answer = JsonNodeFactory.instance.objectNode().put("action", action);
        if (!batch.text("failure").isEmpty()) {
            answer.put("message", batch.text("failure"));
        }
        answer.put("driverState", driverState(batch))
                .put("submissionId", batch.submissionId())
                .put("success", true);
        System.out.println(Terminal.json(answer));
    }

    private GatewayCalls.Refusal printIfUnknown(String action, GatewayCalls.Refusal refusal) throws IOException {
        if (refusal.isNotFound()) {
            System.out.println(Terminal.json(JsonNodeFactory.instance
                    .objectNode()
                    .put("action", action)
                    .put("submissionId", submission.subject())
                    .put("success", false)));
        }
        return refusal;
    }

    private static String driverState(Batch batch) {
        return switch (batch.state()) {
            case "queued" -> batch.attempt() == 0 ? "SUBMITTED" : "RELAUNCHING";
            case "success" -> "FINISHED";
            default -> batch.state().toUpperCase(Locale.ROOT);
        };
    }
}
