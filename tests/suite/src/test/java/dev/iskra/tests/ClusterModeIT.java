package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.launcher.SparkAppHandle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.json.JsonMapper;

/** spark-submit's cluster mode and the commands for batches, as people and Airflow use them. */
@ExtendWith(Engines.Shared.class)
class ClusterModeIT {
    private static final String WAIT = "spark.standalone.submit.waitAppCompletion=true";

    private Prompt prompt;
    private String master;

    @BeforeEach
    void findThePlatform(Engines engines) throws Exception {
        prompt = Prompt.fresh(engines);
        master = engines.platform().master().replace("iskra:", "spark:");
    }

    @Test
    void uploadsEachKindOfDependency() throws Exception {
        List<String> options = new ArrayList<>(prompt.dependencies());
        options.addAll(List.of("--verbose", "--conf", WAIT));
        Running merged = new Running(
                Stream.concat(
                                Stream.of(
                                        "bash",
                                        "-c",
                                        "exec \"$0\" \"$@\" 2>&1",
                                        Checkout.current()
                                                .root()
                                                .resolve("bin/spark-submit")
                                                .toString()),
                                line(options, Prompt.FIND.toArray(String[]::new)).stream())
                        .toList(),
                prompt.environment(Map.of()),
                prompt.folder());
        String printed = merged.await(Engines.LIMIT).requireSuccess().output();

        // As Airflow finds the id, although a package's name looks like one.
        String id = Pattern.compile("driver-[0-9\\-]+")
                .matcher(printed)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
        assertThat(printed).contains("db-driver-1.0.jar");
        assertThat(id).matches("driver-\\d{14}-\\d{4}");
        assertThat(driverState(id)).isEqualTo("FINISHED");
        assertThat(logs(id)).isEqualTo(Prompt.FOUND);
    }

    @Test
    void fetchesAddressesThatThePlatformMayNot() throws Exception {
        prompt.write("note.txt", "fetched");
        Files.copy(Path.of(Prompt.jar()), prompt.folder().resolve("job.jar"));
        try (FileServers servers = new FileServers(prompt.folder())) {
            String id = prompt.submit(
                            Map.of(),
                            List.of(
                                    "--master",
                                    master,
                                    "--deploy-mode",
                                    "cluster",
                                    "--files",
                                    servers.ftp() + "/note.txt",
                                    "--class",
                                    Prompt.JOB,
                                    servers.http() + "/job.jar",
                                    "find",
                                    "note.txt"))
                    .requireSuccess()
                    .output()
                    .strip();
            assertThat(logs(id)).isEqualTo("note.txt [fetched]\n");
        }
    }

    @Test
    void theDriverGetsItsSettingsAndArgumentsAsTheyAre() throws Exception {
        prompt.write(
                "conf/spark-defaults.conf",
                "spark.submit.deployMode cluster\nspark.driver.memory 300m\nspark.a défaut\nspark.master " + master);
        Finished submitted = prompt.submit(
                Map.of("SPARK_CONF_DIR", "conf"),
                Prompt.line(List.of("--driver-java-options", "-Dx='a b'"), "settings", "spark.a"));
        assertThat(logs(submitted.requireSuccess().output().strip()))
                .contains("spark.a=défaut\nx=a b own=null\nheap=[-Xmx300m]");

        assertThat(logs(submit(List.of(), "echo", "$(id) `id`", "", "--help", "é\"\\")))
                .isEqualTo("$(id) `id`||--help|é\"\\\n");
    }

    @Test
    void anAsciiLocaleGarblesNoArgument() throws Exception {
        for (String locale : List.of("C", "xx_YY.UTF-8")) {
            Finished submitted = prompt.submit(Map.of("LC_ALL", locale), line(List.of(), "echo", "/data/żółć"));

            assertThat(logs(submitted.requireSuccess().output().strip())).isEqualTo("/data/żółć\n");
        }
    }

    @Test
    void aFailureHasItsExitCodeAndMessage() throws Exception {
        Finished exited = prompt.submit(Map.of(), line(List.of("--conf", WAIT), "exit", "7"));
        assertThat(exited.exitCode()).as("%s", exited).isEqualTo(7);

        String id = submit(List.of(), "throw", "\"driverState\" : \"FINISHED\"");
        Finished waited = prompt.iskra("batches", id, "--wait");
        assertThat(waited.exitCode()).isEqualTo(1);
        assertThat(waited.output()).contains("state: failed", "IllegalStateException");
        assertThat(driverState(id)).isEqualTo("FAILED");
    }

    @Test
    void iskrasOwnMasterWaitsForTheOutcome() throws Exception {
        master = master.replace("spark:", "iskra:");

        assertThat(prompt.submit(Map.of(), line(List.of(), "exit", "7")).exitCode())
                .isEqualTo(7);
    }

    @Test
    void aSupervisedDriverStartsAgainAndItsLogIsFollowed() throws Exception {
        String id = submit(
                List.of("--supervise"),
                "succeedAtTry",
                "3",
                prompt.folder().resolve("tries").toString());

        assertThat(prompt.iskra("logs", "-f", id).requireSuccess().output()).endsWith("try 3\n");
        assertThat(prompt.iskra("logs", "-f", "--attempt", "1", id)
                        .requireSuccess()
                        .output())
                .isEqualTo("try 1\ntry 2\ntry 3\n");
        assertThat(prompt.iskra("logs", "--attempt", "2", "--from=-2", "--json", id)
                        .requireSuccess()
                        .output())
                .isEqualTo("{\"attempt\":2,\"line\":\"2\"}\n");
        assertThat(driverState(id)).isEqualTo("FINISHED");
    }

    @Test
    void eitherCommandKills() throws Exception {
        String first = submit(List.of(), "hang");
        String second = submit(List.of(), "hang");
        Running follower = prompt.start("iskra", Map.of(), List.of("logs", "--follow", first));
        await().atMost(Engines.LIMIT)
                .until(() -> prompt.iskra("logs", first).output().equals("counted 6\n"));
        assertThat(driverState(first)).isEqualTo("RUNNING");
        assertThat(follower.isAlive()).isTrue();

        assertThat(prompt.submit(Map.of(), List.of("--master", master, "--kill", first))
                        .requireSuccess()
                        .output())
                .contains("\"success\" : true");
        assertThat(follower.await(Engines.LIMIT).requireSuccess().output()).startsWith("counted 6\n");
        Finished killed = prompt.iskra("kill", "999999", second);
        assertThat(killed.output()).matches("Batch \\d+ was killed.\n");
        assertThat(killed.errors()).contains("999999");
        assertThat(killed.exitCode()).isEqualTo(1);
        assertThat(List.of(driverState(first), driverState(second))).containsOnly("KILLED");
    }

    @Test
    void theLaunchersHandleStopsTheBatch() throws Exception {
        SparkAppHandle handle = prompt.launcher("hang")
                .setMaster(master)
                .setDeployMode("cluster")
                .startApplication();
        await().atMost(Engines.LIMIT).until(() -> handle.getState() == SparkAppHandle.State.SUBMITTED);
        handle.stop();
        await().atMost(Engines.LIMIT).until(() -> handle.getState().isFinal());

        assertThat(handle.getState()).isEqualTo(SparkAppHandle.State.KILLED);
        assertThat(driverState(handle.getAppId())).isEqualTo("KILLED");
    }

    @Test
    void aTerminalIsShownTextAsText() throws Exception {
        String name = "a&b=c \u001b[2J\u009b\nsecond";
        String id = submit(List.of("--name", name, "--conf", WAIT), "echo", "\u001b]0;title\u0007");

        assertThat(prompt.iskra("batches", "--state", "success,failed", "--name", name)
                        .requireSuccess()
                        .output())
                .hasLineCount(2)
                .endsWith(" a&b=c \\u001b[2J\\u009b\\nsecond\n");
        assertThat(prompt.iskra("batches", id).requireSuccess().output()).doesNotContain("\u001b", "\u009b", "\u0007");
        String json = prompt.iskra("batches", "--json", "--master", master, "--name", name)
                .requireSuccess()
                .output();
        assertThat(json).doesNotContain("\u001b", "\u009b");
        assertThat(JsonMapper.shared().readTree(json).at("/batches/0/name").asString())
                .isEqualTo(name);
        assertThat(logs(id)).isEqualTo("\u001b]0;title\u0007\n");
        assertThat(prompt.start("iskra", Map.of("JDK_JAVA_OPTIONS", "-Ddev.iskra.terminal=true"), List.of("logs", id))
                        .await(Engines.LIMIT)
                        .output())
                .isEqualTo("\\u001b]0;title\\u0007\n");
    }

    @Test
    void explainsEachRefusal() throws Exception {
        Finished unknown =
                prompt.submit(Map.of(), List.of("--master", master, "--status", "driver-20200101000000-9999"));
        assertThat(unknown.exitCode()).isEqualTo(1);
        assertThat(unknown.output())
                .contains("submissionId", "\"success\" : false")
                .doesNotContain("driverState");

        assertThat(prompt.submit(Map.of("ISKRA_TOKEN", "wrong"), line(List.of(), "echo"))
                        .errors())
                .contains("refused the access token")
                .hasLineCount(1);
        String viewer = Files.readString(prompt.engines().iskra().data().resolve("viewer-token"))
                .strip();
        assertThat(prompt.submit(Map.of("ISKRA_TOKEN", viewer), line(List.of(), "echo"))
                        .errors())
                .containsIgnoringCase("token")
                .hasLineCount(1);
        assertThat(prompt.submit(Map.of(), line(List.of("--driver-class-path", "/opt/lib"), "echo"))
                        .errors())
                .contains("/opt/lib")
                .hasLineCount(1);
        assertThat(prompt.submit(
                                Map.of(),
                                line(
                                        List.of(
                                                "--files",
                                                prompt.write("c#.txt", "").toString()),
                                        "echo"))
                        .errors())
                .contains("a name without a #");
        assertThat(prompt.iskra("logs", "../platform").errors())
                .contains("is not a batch's id")
                .hasLineCount(1);
    }

    @Test
    void bashCompletesCommandsAndOptions() throws Exception {
        prompt.write("completion", prompt.iskra("completion").requireSuccess().output());
        String script = """
            source completion
            try() { COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"; $(complete -p "$1" | sed 's/.*-F //; s/ .*//') 2> /dev/null; echo "${COMPREPLY[*]}"; }
            try iskra lo; try iskra logs --fol; try iskra batches --state qu; try iskra submit --super; try spark-submit --arch; try iskra datasets do
            """;
        assertThat(new Running(List.of("bash", "-c", script), Map.of(), prompt.folder())
                        .await(Engines.LIMIT)
                        .output()
                        .lines())
                .containsExactly("logs", "--follow", "queued", "--supervise", "--archives", "download");
    }

    private List<String> line(List<String> options, String... arguments) throws IOException {
        List<String> all = new ArrayList<>(List.of("--master", master, "--deploy-mode", "cluster"));
        all.addAll(options);
        return Prompt.line(all, arguments);
    }

    private String submit(List<String> options, String... arguments) throws Exception {
        return prompt.submit(Map.of(), line(options, arguments))
                .requireSuccess()
                .output()
                .strip();
    }

    private String logs(String id) throws Exception {
        return prompt.iskra("logs", "-f", id).requireSuccess().output();
    }

    /** As Airflow reads it. */
    private String driverState(String id) throws Exception {
        return prompt.submit(Map.of(), List.of("--master", master, "--status", id))
                .requireSuccess()
                .output()
                .lines()
                .filter(line -> line.contains("driverState"))
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .split(" : ", -1)[1]
                .replaceAll("[,\"]", "")
                .strip();
    }
}
