package dev.iskra.gateway.batches;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.iskra.protocol.Format;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What every door turns its request into. docs/batches.md has the fields. Absent lists and maps become empty. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record BatchRequest(
        @Nullable String jar,
        @Nullable String className,
        List<String> args,
        @Nullable String name,
        Map<String, String> conf,
        Map<String, String> env,
        List<String> jars,
        List<String> files,
        List<String> archives,
        @Nullable String queue,
        @Nullable String driverMemory,
        @Nullable String key,
        @Nullable Integer deadlineSeconds,
        @Nullable Integer attempts) {
    /** A sender may state the {@code version} of the format, and one that does not means the first. */
    static BatchRequest from(ObjectNode json) {
        ObjectNode fields = json.deepCopy();
        JsonNode version = fields.remove("version");
        String stated = version == null || version.isNull() ? "1" : version.asString("");
        if (!stated.matches("[1-9]\\d{0,8}")) {
            throw Refusals.invalid("version must be a whole number.");
        }
        if (Integer.parseInt(stated) != Format.SUBMISSIONS.version()) {
            throw Refusals.invalid(requireNonNull(Format.SUBMISSIONS
                    .refusal("The request", Integer.parseInt(stated), "Send it in that format, or to that Iskra.")
                    .getMessage()));
        }
        return RequestJson.as(BatchRequest.class, fields);
    }

    BatchRequest withKey(@Nullable String other) {
        return new BatchRequest(
                jar,
                className,
                args,
                name,
                conf,
                env,
                jars,
                files,
                archives,
                queue,
                driverMemory,
                other,
                deadlineSeconds,
                attempts);
    }

    /** The jar's address, or nothing if it is an upload. */
    List<String> mainJars() {
        return jar == null ? List.of() : List.of(jar);
    }
}
