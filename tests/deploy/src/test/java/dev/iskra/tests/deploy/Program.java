package dev.iskra.tests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A service, as its launcher and its own settings describe it. */
enum Program {
    GATEWAY,
    SCHEDULER,
    EXECUTOR,
    BLOCK,
    CATALOG;

    static final String LAUNCHER = "bin/lib/service.sh";

    /** The one that {@code iskra} runs with these arguments. */
    static Program startedBy(List<String> arguments) {
        Program program = valueOf(arguments.get(arguments.size() - 1).toUpperCase(Locale.ROOT));
        assertThat(arguments).containsExactly("run", program.word());
        return program;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    Map<String, String> applicationProperties() {
        return Sources.properties(launched("module") + "/src/main/resources/application.properties");
    }

    int heapPercent() {
        return Integer.parseInt(launched("heap"));
    }

    /** Over HTTP. An executor's drivers call the gateway. */
    Set<Program> calls() {
        return switch (this) {
            case GATEWAY -> Set.of(BLOCK, CATALOG);
            case EXECUTOR -> Set.of(EXECUTOR, BLOCK, GATEWAY);
            case SCHEDULER, BLOCK, CATALOG -> Set.of();
        };
    }

    private String launched(String variable) {
        return Sources.find("^ +" + word() + "\\).* " + variable + "=(\\S+)", Sources.text(LAUNCHER))
                .get(0);
    }
}
