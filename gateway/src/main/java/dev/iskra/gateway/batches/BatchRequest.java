package dev.iskra.gateway.batches;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
