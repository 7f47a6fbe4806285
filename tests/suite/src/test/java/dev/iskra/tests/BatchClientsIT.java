package dev.iskra.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import dev.iskra.harness.Spark;
import dev.iskra.harness.Submission;
import dev.iskra.tests.BatchRig.Answer;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/** The doors that Spark users' tools know: Livy's and the standalone master's. */
@ExtendWith(BatchRig.Shared.class)
class BatchClientsIT {
    @Test
    @Tag("full")
    void livyClientOfNpmRunsListsAndKills(BatchRig rig) throws Exception {
        Path folder = rig.rig.newFolder();
        try (InputStream script = getClass().getResourceAsStream("/livy-client.js")) {
            Files.copy(script, folder.resolve("test.js"));
        }
        new Running(
                        List.of(
                                "npm",
                                "install",
                                "--prefix=.",
                                "--no-audit",
                                "--no-fund",
                                "--ignore-scripts",
                                "livy-client@1.0.1"),
                        Map.of(),
                        folder)
                .await(Rig.PATIENCE)
                .requireSuccess();

        Finished client = new Running(
                        List.of(
                                "node",
                                "test.js",
                                "" + rig.port(),
                                rig.secret("token"),
                                BatchRig.JAR,
                                folder + "/never"),
                        Map.of("no_proxy", "*"),
                        folder)
                .await(Rig.PATIENCE)
                .requireSuccess();

        assertThat(client.output().lines())
                .containsExactly("success [\"line 0\",\"line 1\"]", "dead", "deleted dead", "true false");
    }

    @Test
    void livyAnswersAsAirflowExpects(BatchRig rig) throws Exception {
        String login =
                "Basic " + Base64.getEncoder().encodeToString(("airflow:" + rig.secret("token")).getBytes(UTF_8));
        Answer created = BatchRig.call("POST", rig.url("/batches"), login, """
                {"file": "%s", "className": "%s", "args": ["lines", 198], "name": "daily", "numExecutors": "2", "executorMemory": "1g",
                 "conf": {"spark.task.maxFailures": 2, "spark.speculation": false}}""".formatted(BatchRig.JAR, BatchRig.JOB));
        String batch = "/batches/" + created.json().get("id").asInt();

        assertThat(created.status()).isEqualTo(201);
        assertThat(created.json().has("appId")).isTrue();
        Rig.eventually(() -> !List.of("starting", "running")
                .contains(rig.get(batch + "/state").field("state")));
        assertThat(rig.get("/batches/daily").field("state")).isEqualTo("success");
        List<String> lines = new ArrayList<>();
        for (int from = 0, total = 0; from <= total; from += 100) {
            JsonNode page = rig.get(batch + "/log?from=" + from + "&size=100").json();
            total = page.get("total").asInt();
            page.get("log").forEach(line -> lines.add(line.asString()));
        }
        assertThat(lines)
                .hasSize(200)
                .startsWith("stdout: ", "line 0")
                .endsWith("line 197", "\nstderr: ")
                .doesNotHaveDuplicates();
        assertThat(rig.get(batch + "/log?size=2").json().get("log").get(0).asString())
                .isEqualTo("line 197");
        assertThat(rig.call("DELETE", batch, null).field("msg")).isEqualTo("deleted");
        assertThat(rig.get(batch).status() + " " + rig.get(batch).field("msg"))
                .matches("404 Session '\\d+' not found.");
    }

    @Test
    void livyRefusesInItsOwnWords(BatchRig rig) throws Exception {
        String named =
                "{\"file\": \"%s\", \"className\": \"%s\", \"name\": \"twin\", \"args\": [\"await\", \"/never\"]}"
                        .formatted(BatchRig.JAR, BatchRig.JOB);
        assertThat(rig.call("POST", "/batches", named).status()).isEqualTo(201);

        for (Map.Entry<String, String> cause : Map.of(
                        named, "has not ended", "{}", "names no file", "{\"kind\": \"spark\"}", "no field 'kind'")
                .entrySet()) {
            Answer answer = rig.call("POST", "/batches", cause.getKey());
            assertThat(answer.status()).isEqualTo(400);
            assertThat(answer.field("msg")).contains(cause.getValue());
        }
        rig.call("DELETE", "/batches/twin", null);
    }

    @Test
    void sparksOwnRestClientSubmitsAsksAndKills(BatchRig rig) throws Exception {
        Path folder = rig.rig.newFolder();
        Submission client = new Submission(
                "local",
                "256m",
                Map.of(),
                rig.jar,
                "dev.iskra.tests.jobs.RestSubmitter",
                List.of("spark://127.0.0.1:" + rig.port(), rig.secret("token"), BatchRig.JAR, folder + "/never"));

        List<String> said = Spark.install(Checkout.current(), folder)
                .submit(client, List.of("-XX:TieredStopAtLevel=1"))
                .await(Rig.PATIENCE)
                .requireSuccess()
                .output()
                .lines()
                .toList();

        String id = said.get(1).substring(0, said.get(1).indexOf(' '));
        assertThat(said)
                .containsExactly(
                        "ready true",
                        id + " FINISHED",
                        "FAILED true",
                        "kill true KILLED",
                        "killall true KILLED",
                        "clear true false");
        assertThat(rig.log(id)).isEqualTo("[one two]\nconf by REST, env too, option null\n");
    }

    /** Airflow gives curl no option for a login, and splits a line of the answer at " : ". */
    @Test
    void curlPollsTheStatusWithTheLoginOfItsOwnFiles(BatchRig rig) throws Exception {
        Path home = rig.rig.newFolder();
        Files.writeString(home.resolve(".curlrc"), "netrc-optional\n");
        Files.writeString(
                home.resolve(".netrc"), "machine 127.0.0.1 login airflow password " + rig.secret("token") + "\n");
        String id = rig.end(rig.submit(Map.of(), "echo")).field("submissionId");

        String answer = new Running(
                        List.of("curl", "--max-time", "30", rig.url("/v1/submissions/status/" + id)),
                        Map.of("HOME", home.toString(), "no_proxy", "*"),
                        home)
                .await(Rig.PATIENCE)
                .requireSuccess()
                .output();

        assertThat(answer.lines().filter(line -> line.contains("driverState")).map(line -> line.split(" : ", -1)[1]))
                .containsExactly("\"FINISHED\",");
        Answer unknown = rig.get("/v1/submissions/status/driver-20200101000000-0001");
        assertThat(unknown.status() + " " + unknown.field("success") + " "
                        + unknown.json().has("driverState"))
                .isEqualTo("200 false false");
    }
}
