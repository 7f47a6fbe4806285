package dev.iskra.tests.shipping;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs a script, which stops at its first failing command. */
final class Bash {
    static final Duration LIMIT = Duration.ofMinutes(10);
    static final boolean ROOT = System.getProperty("user.name").equals("root");

    /** What goes before a command that must not run as root. */
    static final List<String> UNPRIVILEGED =
            ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups") : List.of();

    private Bash() {}

    /** Returns its output. */
    static String run(Path folder, String script, Object... arguments) throws Exception {
        return run(folder, Map.of(), script, arguments).output();
    }

    static Finished run(Path folder, Map<String, String> environment, String script, Object... arguments)
            throws Exception {
        List<String> command =
                new ArrayList<>(List.of("bash", "-euo", "pipefail", "-c", "cd \"$0\"\n" + script, folder.toString()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return new Running(command, environment, Checkout.current().root().resolve("tests/suite/target/scripts"))
                .await(LIMIT)
                .requireSuccess();
    }
}
