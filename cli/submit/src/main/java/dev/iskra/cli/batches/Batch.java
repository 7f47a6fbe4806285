package dev.iskra.cli.batches;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iskra.cli.submit.CommandException;

/** A batch as the gateway describes it; see docs/batches.md. */
public record Batch(JsonNode json) {
    /** Empty if the field has no value. */
    public String text(String field) {
        return json.path(field).asText("");
    }

    public String id() {
        return text("id");
    }

    public String submissionId() {
        return text("submissionId");
    }

    public String state() {
        return text("state");
    }

    /** 0 until the driver is first started. */
    public int attempt() {
        return json.path("attempt").asInt();
    }

    public boolean hasEnded() {
        return !state().equals("queued") && !state().equals("running");
    }

    /** Throws with the driver's exit code, unless it succeeded. */
    public void requireSuccess() {
        if (!state().equals("success")) {
            String outcome = state().equals("killed") ? " was killed." : " failed. " + Terminal.lines(text("failure"));
            int code = json.path("exitCode").asInt();
            throw CommandException.exiting(
                    code > 0 && code < 256 ? code : CommandException.FAILED, "Batch " + id() + outcome);
        }
    }
}
