package dev.iskra.cli.submit;

import dev.iskra.engine.JavaOptions;
import dev.iskra.protocol.IskraException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a submission asks of its driver's JVM. When that takes more than the script can read off the command line, it
 * runs this class first, so that the driver is still the script's own process and any signal reaches it.
 *
 * @param memory empty for the default
 */
public record DriverJvm(String memory, String libraryPath, List<String> options) {
    static DriverJvm of(Map<String, String> settings, Map<String, String> environment) {
        List<String> options = new ArrayList<>();
        try {
            options.addAll(JavaOptions.words(environment.getOrDefault("SPARK_SUBMIT_OPTS", "")));
            options.addAll(JavaOptions.ofDriver(settings));
        } catch (IskraException e) {
            throw CommandException.misuse(String.valueOf(e.getMessage()));
        }
        String memory = settings.get("spark.driver.memory");
        return new DriverJvm(
                memory == null ? "" : MemorySize.parse(memory).toString(),
                settings.getOrDefault("spark.driver.extraLibraryPath", ""),
                options);
    }

    /** Takes spark-submit's arguments, and prints the memory, the library path and the options, each between NULs. */
    public static void main(String[] args) {
        try {
            Submission submission = new SubmitOptions().parse(System.getenv(), args);
            if (submission.action() == Submission.Action.RUN_HERE) {
                DriverJvm jvm = of(submission.settings(), System.getenv());
                List<String> fields = new ArrayList<>(List.of("", jvm.memory, jvm.libraryPath));
                fields.addAll(jvm.options);
                System.out.print(String.join("\0", fields) + "\0");
                System.out.flush();
            }
        } catch (CommandException e) {
            // The JVM that follows meets the same fault, and explains it.
        }
    }
}
