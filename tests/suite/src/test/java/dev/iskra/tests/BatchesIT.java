package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.tests.BatchRig.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/** Iskra's own HTTP API for batches. */
@ExtendWith(BatchRig.Shared.class)
class BatchesIT {
    private static final String BATCHES = "/api/v1/batches";

    private final BatchRig rig;
    private final Path folder;

    BatchesIT(BatchRig rig) throws IOException {
        this.rig = rig;
        folder = rig.rig.newFolder();
    }

    @Test
    void oneCurlCallUploadsRunsAndWaits() throws Exception {
        Path words = Files.writeString(folder.resolve("слова, мои.txt"), "б а\nб\n");
        Answer batch = rig.curl(
                BATCHES + "?wait=100",
                "-F",
                "jar=@" + rig.jar,
                "-F",
                "className=" + BatchRig.JOB,
                "-F",
                "files=@\"" + words + "\"",
                "-F",
                "args=words",
                "-F",
                "args=" + words.getFileName(),
                "-F",
                "args=" + folder.resolve("out"));

        assertThat(batch.status() + " " + batch.field("state") + " " + batch.field("exitCode"))
                .as(batch.text())
                .isEqualTo("201 success 0");
        assertThat(rig.log(batch.field("submissionId"))).isEqualTo("{а=2, б=4}\n");
        assertThat(folder.resolve("out/_SUCCESS")).exists();
        String application = batch.json().at("/applications/0").asString();
        Rig.eventually(() ->
                rig.get("/api/v1/applications/" + application).field("name").equals(BatchRig.JOB));
        Rig.eventually(() -> rig.rig.bytesIn("store/uploads") == 0);
    }

    @Test
    void argumentsSettingsAndVariablesArriveAsTheyAre() throws Exception {
        List<String> arguments =
                List.of("echo", "a  b", "$(touch x); `id` *", "--master", "", "@file", "'\"\\", "два\nline");
        int id = rig.submit(
                Map.of(
                        "env",
                        Map.of("GIVEN", "$HOME é"),
                        "driverMemory",
                        "128m",
                        "conf",
                        Map.of(
                                "spark.test.given",
                                "a=b, c",
                                "spark.master",
                                "yarn",
                                "spark.driver.extraJavaOptions",
                                "-Dgiven=\"x y\"")),
                arguments.toArray());

        assertThat(rig.end(id).field("state")).isEqualTo("success");
        assertThat(rig.log(id))
                .isEqualTo(arguments.stream()
                                .skip(1)
                                .map(each -> "[" + each + "]\n")
                                .collect(Collectors.joining()) + "conf a=b, c, env $HOME é, option x y\n");
    }

    @Test
    void theStateTellsTheRealOutcome() throws Exception {
        Path words = Files.writeString(rig.allowed.resolve("words.txt"), "a");
        Map<Integer, List<String>> expected = Map.of(
                rig.submit(Map.of(), "exit", 7), List.of("7", "exited with 7"),
                rig.submit(Map.of(), "divide"), List.of("1", "ArithmeticException", "BatchJob.java:"),
                rig.submit(Map.of("className", "no.Such")), List.of("1", "There is no class no.Such"),
                rig.submit(Map.of("conf", Map.of("spark.driver.extraJavaOptions", "-XX:+Nonsense"))),
                        List.of("1", "Unrecognized VM option 'Nonsense'"),
                rig.submit(Map.of("jar", rig.allowed + "/absent.jar")), List.of("", "absent.jar: it does not exist"),
                rig.submit(Map.of("files", List.of(words.toString())), "words", "words.txt", "out"),
                        List.of("1", "deleted when its driver ends"),
                rig.submit(Map.of("deadlineSeconds", 1), "await", folder.resolve("never")), List.of("any", "deadline"));

        for (Map.Entry<Integer, List<String>> each : expected.entrySet()) {
            Answer batch = rig.end(each.getKey());
            assertThat(batch.field("state")).as(batch.text()).isEqualTo("failed");
            assertThat(each.getValue().get(0)).as(batch.text()).isIn("any", batch.field("exitCode"));
            assertThat(batch.field("failure"))
                    .contains(each.getValue().subList(1, each.getValue().size()));
        }
    }

    @Test
    void aFailedDriverIsStartedAgainWithALogOfItsOwn() throws Exception {
        int id = rig.submit(Map.of("attempts", 3), "second-time-lucky", folder.resolve("tried"));

        Answer batch = rig.end(id);
        assertThat(batch.field("state") + " " + batch.field("attempt") + batch.field("failure"))
                .isEqualTo("success 2");
        assertThat(rig.log(id)).isEqualTo("lucky\n");
        assertThat(rig.get(BATCHES + "/" + id + "/log?attempt=1").text()).contains("ArithmeticException");
    }

    @Test
    void aLogIsFollowedLiveAndKeepsItsOffsets() throws Exception {
        int id = rig.submit(Map.of(), "await", folder.resolve("resume"));
        try (Stream<String> log = rig.follow(id)) {
            Iterator<String> lines = log.iterator();
            String first = lines.next();
            assertThat(rig.get(BATCHES + "/" + id + "?wait=1").field("state")).isEqualTo("running");
            Files.createFile(folder.resolve("resume"));

            assertThat(lines).toIterable().containsExactly("resumed");
            assertThat(rig.get(BATCHES + "/" + id + "/log?from=" + (first.length() + 1))
                            .text())
                    .isEqualTo("resumed\n");
            assertThat(rig.get(BATCHES + "/" + id + "/log?from=-3").text()).isEqualTo("ed\n");
            assertThat(rig.get(BATCHES + "/" + id + "/log?from=999").text()).isEmpty();
        }
    }

    @Test
    void aLogIsWholeUpToItsLimitAndThenKeepsItsEnd() throws Exception {
        int whole = rig.submit(Map.of(), "lines", 100_000);
        int cut = rig.submit(Map.of(), "lines", 300_000);

        assertThat(rig.end(whole).field("state") + rig.end(cut).field("state")).isEqualTo("successsuccess");
        assertThat(rig.log(whole)
                        .lines()
                        .toList()
                        .equals(IntStream.range(0, 100_000)
                                .mapToObj(line -> "line " + line)
                                .toList()))
                .isTrue();
        assertThat(rig.log(cut).lines().filter(line -> line.startsWith("iskra") || line.equals("line 299999")))
                .hasSize(3);
    }

    @Test
    void aKillEndsTheDriversProcess() throws Exception {
        int id = rig.submit(Map.of("attempts", 5), "await", folder.resolve("never"));
        long pid = pidOf(id);

        assertThat(rig.call("POST", BATCHES + "/" + id + "/kill", null).field("state"))
                .isEqualTo("killed");
        assertThat(ProcessHandle.of(pid)).isEmpty();
    }

    @Test
    void aDriverDiesWithItsExecutorAndItsBatchSaysSo() throws Exception {
        int id = rig.submit(Map.of(), "await", folder.resolve("never"));
        ProcessHandle driver = ProcessHandle.of(pidOf(id)).orElseThrow();
        Rig.signal("KILL", driver.parent().orElseThrow().pid());

        assertThat(rig.end(id).field("failure")).contains("lost with its executor");
        // Where nothing reaps orphans, the process stays listed, with no command.
        Rig.eventually(() -> driver.info().command().isEmpty());
        rig.rig.awaitWhole();
    }

    @Test
    void aKeyMakesOneBatch() throws Exception {
        String[] form = {
            "-H",
            "Idempotency-Key: once",
            "-F",
            "jar=@" + rig.jar,
            "-F",
            "request="
                    + BatchRig.request(Map.of(), "mark", folder, "once")
                            .replace("\"jar\":\"" + BatchRig.JAR + "\"", "\"name\":\"n\"")
        };
        Answer first = rig.curl(BATCHES + "?wait=100", form);
        Answer second = rig.curl(BATCHES + "?wait=100", form);
        Answer other = rig.call("POST", BATCHES, BatchRig.request(Map.of("key", "once"), "echo"));

        assertThat(List.of(first.status(), second.status(), other.status()))
                .as(first.text())
                .containsExactly(201, 200, 409);
        assertThat(second.json()).isEqualTo(first.json());
        assertThat(folder.toFile().list()).hasSize(1);
        assertThat(rig.get(BATCHES + "?key=once").json().get("batches").findValuesAsString("id"))
                .containsExactly(first.field("id"));
    }

    @Test
    void aBurstQueuesInOrderUpToTheLimit() throws Exception {
        List<Integer> ids = new ArrayList<>();
        for (int i = 0; i < BatchRig.DRIVER_SLOTS + BatchRig.MAX_QUEUED; i++) {
            ids.add(rig.submit(Map.of("name", "burst"), "await", folder.resolve("never")));
        }
        Answer refused = rig.call("POST", BATCHES, BatchRig.request(Map.of(), "echo"));
        JsonNode queued = rig.get(BATCHES + "?state=queued&name=burst&limit=3&before=" + ids.get(ids.size() - 1))
                .json();
        for (int i = ids.size() - 1; i >= 0; i--) {
            rig.call("POST", BATCHES + "/" + ids.get(i) + "/kill", null);
        }

        assertThat(refused.status() + " " + refused.field("detail")).startsWith("429 The queue is full");
        assertThat(queued.get("total").asInt()).isEqualTo(49);
        assertThat(queued.findValuesAsString("position")).containsExactly("49", "48", "47");
        assertThat(rig.get(BATCHES + "?state=killed&name=burst").field("total")).isEqualTo("" + ids.size());
    }

    @Test
    void jarsComeFromArtifactsAndFromAllowedPlaces() throws Exception {
        Path copy = Files.copy(rig.jar, rig.allowed.resolve("my job.jar"));
        String pinned = rig.curl("/api/v1/artifacts/changing.jar", "-T", rig.jar.toString())
                .field("uri");
        rig.call("PUT", "/api/v1/artifacts/changing.jar", "no jar");

        for (String jar : List.of(
                pinned,
                copy.toString(),
                copy.toUri().toString(),
                rig.servers.http() + "/open/my%20job.jar",
                rig.servers.ftp() + "/my job.jar")) {
            Answer batch = rig.end(rig.submit(Map.of("jar", jar), "echo"));
            assertThat(batch.field("state")).as(batch.text()).isEqualTo("success");
            assertThat(batch.text()).doesNotContain("password@");
        }
        assertThat(rig.end(rig.submit(Map.of("jar", "artifact:/changing.jar"))).field("failure"))
                .contains("as a jar");
        assertThat(rig.end(rig.submit(Map.of("jar", rig.servers.http() + "/moved/my%20job.jar")))
                        .field("failure"))
                .contains("redirects are not followed");
        assertThat(rig.get("/api/v1/artifacts").json().findValuesAsString("name"))
                .contains("changing.jar");
        assertThat(rig.call("DELETE", "/api/v1/artifacts/changing.jar", null).status())
                .isEqualTo(204);
        assertThat(rig.call("POST", BATCHES, BatchRig.request(Map.of("jar", pinned)))
                        .field("detail"))
                .startsWith("There is no artifact:");
    }

    @Test
    void noRequestReachesBeyondTheAllowedPlaces() throws Exception {
        String outside = Files.copy(rig.jar, folder.resolve("outside.jar")).toString();
        String http = rig.servers.http();
        for (String address : List.of(
                outside,
                "file://" + outside,
                "local:" + outside,
                rig.allowed + "-not/a.jar",
                rig.allowed + "/../a.jar",
                http + "/closed/a.jar",
                http + "/open/../closed/a.jar",
                http + "/open/%2e%2e/closed/a.jar",
                http + "/open/%252e%252e/a.jar",
                http + "/opened.jar",
                rig.servers.https() + "/open/a.jar",
                "jar:file:" + outside + "!/a.jar",
                "artifact:/../token",
                "a.jar")) {
            for (Map<String, ?> fields : List.<Map<String, ?>>of(
                    Map.of("jar", address),
                    Map.of("archives", List.of(address)),
                    Map.of("conf", Map.of("spark.files", address)))) {
                assertThat(rig.call("POST", BATCHES, BatchRig.request(fields)).status())
                        .as("%s", fields)
                        .isIn(400, 403);
            }
        }
        assertThat(rig.call(
                                "POST",
                                BATCHES,
                                BatchRig.request(Map.of("conf", Map.of("spark.driver.extraClassPath", outside))))
                        .status())
                .isEqualTo(403);
    }

    @Test
    void secretsAreShownNowhere() throws Exception {
        int id = rig.submit(
                Map.of(
                        "conf",
                        Map.of(
                                "spark.db.password",
                                "hunter-1",
                                "spark.db.url",
                                "postgresql://bob:hunter-4/a@db/x",
                                "spark.db.jdbc",
                                "jdbc:h2:x?user=bob&password=hunter-5&ssl=true"),
                        "env",
                        Map.of("API_TOKEN", "hunter-2", "PLAIN", "seen")),
                "secrets",
                "--password",
                "hunter-3",
                "--tokenizer",
                "standard");
        String batch = rig.end(id).text();
        String application = "/api/v1/applications/"
                + rig.end(id).json().at("/applications/0").asString();
        Rig.eventually(() -> rig.get(application + "/jobs").text().contains("FAILED"));
        String history = rig.get(application + "/jobs").text()
                + rig.get(application + "/stages?details=true").text()
                + rig.get(application + "/environment").text();

        assertThat(history).contains("Cannot log in with *****", "&ssl=true standard");
        assertThat(batch).contains("Cannot log in with *****", "seen");
        assertThat(rig.log(id)).contains("API_TOKEN=*****", "PLAIN=seen");
        assertThat(batch + history + rig.log(id) + rig.get("/batches/" + id).text())
                .doesNotContain(
                        "hunter-", rig.secret("token"), rig.secret("viewer-token"), rig.secret("kafka-password"));
    }

    @Test
    void aPatternThatCannotBeDecidedHidesTheValue() throws Exception {
        for (String pattern : List.of("BEGIN(.|\\n)*END", "(.*x){20}y")) {
            Answer batch = rig.end(rig.submit(
                    Map.of("conf", Map.of("spark.redaction.regex", pattern, "spark.pem", "BEGIN" + "x".repeat(50_000))),
                    "echo"));

            assertThat(batch.field("state")).isEqualTo("success");
            assertThat(batch.text()).doesNotContain("xxxx");
        }
    }

    @Test
    void numbersKeepTheirSpelling() throws Exception {
        String request = BatchRig.request(Map.of("conf", Map.of("spark.test.given", "N")), "echo", "ARGS")
                .replace("\"N\"", "2.10")
                .replace("\"ARGS\"", "1.10, 0.00001, 20260101.0, -0");

        assertThat(rig.log(rig.call("POST", BATCHES + "?wait=100", request).field("id")))
                .startsWith("[1.10]\n[0.00001]\n[20260101.0]\n[-0]\nconf 2.10,");
    }

    @Test
    void anAcceptedBatchOutlivesItsArtifactAndSoDoesItsKey() throws Exception {
        rig.curl("/api/v1/artifacts/fleeting.jar", "-T", rig.jar.toString());
        Map<String, ?> fields = Map.of("jar", "artifact:/fleeting.jar", "attempts", 2, "key", "fleeting");
        int id = rig.submit(fields, "second-time-lucky", folder.resolve("tried"));
        rig.call("DELETE", "/api/v1/artifacts/fleeting.jar", null);

        assertThat(rig.end(id).field("state")).isEqualTo("success");
        Answer again =
                rig.call("POST", BATCHES, BatchRig.request(fields, "second-time-lucky", folder.resolve("tried")));
        assertThat(again.status() + " " + again.field("id")).isEqualTo("200 " + id);
        assertThat(rig.call("POST", BATCHES, BatchRig.request(fields, "echo")).status())
                .isEqualTo(400);
    }

    @Test
    void aDeadlineDoesNotWaitForASilentServer() throws Exception {
        int id = rig.submit(Map.of("jar", rig.servers.http() + "/open/silent", "deadlineSeconds", 2));

        assertThat(rig.get(BATCHES + "/" + id + "?wait=40").field("failure")).contains("deadline");
        assertThat(rig.get("/batches/" + id + "/log").json().get("log").toString())
                .contains("deadline");
    }

    @Test
    void aDriverLeavesNoProcessBehind() throws Exception {
        int id = rig.submit(Map.of(), "leave-a-child");
        long child = pidOf(id);

        assertThat(rig.end(id).field("state")).isEqualTo("success");
        Rig.eventually(() -> ProcessHandle.of(child)
                .flatMap(process -> process.info().command())
                .isEmpty());
    }

    @Test
    void aFileGoesByItsAlias() throws Exception {
        Path words = Files.writeString(rig.allowed.resolve("unaliased.txt"), "a");
        int id = rig.submit(Map.of("files", List.of(words + "#one.txt", words + "#two.txt")), "words", "two.txt");

        assertThat(rig.end(id).field("state") + rig.log(id)).isEqualTo("success{a=2}\n");
    }

    @Test
    void aBadRequestIsRefusedWithItsCause() throws Exception {
        Map<String, String> causes = new LinkedHashMap<>();
        causes.put("", "400 The request must be a JSON object");
        causes.put("{\"jar\": ", "400 The request is not JSON");
        causes.put("{}", "400 The request names no jar");
        causes.put("{\"jar\": \"/a\", \"jar\": \"/b\"}", "400 The request is not JSON: Duplicate");
        causes.put("{\"args\": " + "[".repeat(1000), "400 The request nests deeper than 8");
        causes.put(
                BatchRig.request(Map.of("clasName", "x")),
                "400 There is no field 'clasName'. The fields are jar, className");
        causes.put(
                BatchRig.request(Map.of("jar", "ftp://bob:hunter/2@127.0.0.1:1/a")),
                "403 The platform may not read ftp://127.0.0.1:1/a.");
        causes.put(BatchRig.request(Map.of("args", "x")), "400 args must be a list of strings");
        causes.put(BatchRig.request(Map.of("args", Arrays.asList("x", null))), "400 args must be a list of strings");
        causes.put(BatchRig.request(Map.of("attempts", 0)), "400 attempts is 0; it must be from 1 to 100");
        causes.put(BatchRig.request(Map.of("attempts", 1.5)), "400 attempts must be a whole number");
        causes.put(
                BatchRig.request(Map.of("driverMemory", "lots")),
                "400 [INVALID_SETTING] spark.driver.memory is 'lots'");
        causes.put(
                BatchRig.request(Map.of("conf", Map.of("spark.jars.packages", "a:b:1"))),
                "400 The platform does not resolve");
        causes.put(
                BatchRig.request(Map.of("conf", Map.of("spark.driver.extraJavaOptions", "@options"))),
                "400 Word 1 of the driver's Java options");
        causes.put(BatchRig.request(Map.of(), "x".repeat(200_000)), "413 A request may take 131072 bytes");

        for (Map.Entry<String, String> cause : causes.entrySet()) {
            Answer answer = rig.call("POST", BATCHES, cause.getKey());
            assertThat(answer.status() + " " + answer.field("detail")).startsWith(cause.getValue());
            assertThat(answer.type()).isEqualTo("application/problem+json");
        }
        assertThat(List.of(
                        rig.get(BATCHES + "/999999").status(),
                        rig.get(BATCHES + "/driver-19990101000000-0001").status(),
                        rig.get(BATCHES + "?state=done").status()))
                .containsExactly(404, 404, 400);
    }

    @Test
    void anUploadPastTheLimitIsRefusedAndLeavesNothing() throws Exception {
        Path large = Files.write(folder.resolve("large.jar"), new byte[21 << 20]);

        for (Answer answer : List.of(
                rig.curl(BATCHES, "-F", "jar=@" + large),
                rig.curl("/api/v1/artifacts/large", "-T", large.toString()),
                rig.curl("/api/v1/artifacts/large", "-H", "Transfer-Encoding: chunked", "-T", large.toString()))) {
            assertThat(answer.status() + " " + answer.field("detail"))
                    .startsWith("413 A request may upload 20971520 bytes");
        }
        assertThat(rig.rig.bytesIn("store/artifacts/large")).isZero();
    }

    private long pidOf(int id) throws Exception {
        try (Stream<String> log = rig.follow(id)) {
            return Long.parseLong(log.findFirst().orElseThrow().substring("pid ".length()));
        }
    }
}
