package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Submission;
import dev.iskra.tests.Engines.Place;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Datasets between applications, through HTTP and the command. The cases in SoundDatasets cover each reader and save. */
@ExtendWith(Engines.Shared.class)
class DatasetsIT {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Engines engines;
    private PlatformView view;

    @BeforeEach
    void startPlatform(Engines shared) throws Exception {
        engines = shared;
        view = new PlatformView(shared.platform());
    }

    @Test
    void applicationsShareVersionsAndTheApiTellsWhoWroteThem() throws Exception {
        save(Place.PLATFORM, "shared", "a b");
        save(Place.LOCAL, "shared", "искра d e");
        assertThat(play(Place.LOCAL, "read", "shared@1").answer()).isEqualTo("[a, b]");

        JsonNode dataset = view.api("datasets/shared");
        assertThat(dataset.get("versions").values())
                .map(version -> version.get("uri").asString() + " " + version.get("bytes") + " " + version.get("files"))
                .containsExactly("catalog://shared@2 15 2", "catalog://shared@1 4 2");
        assertThat(dataset.get("bytes").asInt()).isEqualTo(19);
        assertThat(dataset.get("latest")).isEqualTo(dataset.at("/versions/0"));
        for (JsonNode version : dataset.get("versions")) {
            assertThat(version.get("applicationName").asString()).isEqualTo("Publishing.save");
            assertThat(version.get("callSite").asString()).startsWith("saveAsTextFile at Publishing.java:");
            String job = "applications/" + version.get("application").asString() + "/jobs/" + version.get("job");
            Rig.eventually(() -> view.api(job).path("name").equals(version.get("callSite")));
        }
        assertThat(view.api("datasets/shared?offset=1&limit=1").get("versions").findValuesAsString("uri"))
                .containsExactly("catalog://shared@1");
        assertThat(view.api("datasets?search=HARE")
                        .at("/datasets/0/versionCount")
                        .asInt())
                .isEqualTo(2);
        assertThat(view.api("datasets?search=hare&offset=1").toString()).isEqualTo("{\"total\":1,\"datasets\":[]}");
        assertThat(view.api("datasets/shared/versions/1").get("contents").toString())
                .isEqualTo("[{\"path\":\"part-00000\",\"bytes\":2},{\"path\":\"part-00001\",\"bytes\":2}]");

        String viewer =
                Files.readString(engines.iskra().data().resolve("viewer-token")).strip();
        HttpResponse<InputStream> archive = call("GET", "shared/versions/latest/download", viewer);
        assertThat(archive.headers().firstValue("Content-Disposition").orElseThrow())
                .contains("attachment", "shared-2.zip");
        assertThat(unzip(archive.body())).isEqualTo(Map.of("part-00000", "искра\n", "part-00001", "d\ne\n"));
        assertThat(call("GET", "shared/versions/1/files/part-00001", viewer).body())
                .hasContent("b\n");
        assertThat(call("DELETE", "shared", viewer).statusCode()).isEqualTo(403);

        Map<String, String> problems = Map.of(
                "nobody", "404 There is no dataset 'nobody'.",
                "shared/versions/3/download", "404 The dataset 'shared' has no version 3.",
                "shared/versions/1/files/_SUCCESS", "404 There is no file catalog://shared@1/_SUCCESS.",
                "shared/versions/1/files/", "404 There is no file",
                "_drafts", "400 '_drafts' is not a dataset's name.",
                "shared/versions/0", "400 '0' is not a dataset's version.",
                "shared?limit=1001", "400 offset is 0 and limit is 1001");
        for (Map.Entry<String, String> problem : problems.entrySet()) {
            assertThat(problemOf("GET", problem.getKey())).startsWith(problem.getValue());
        }
    }

    @Test
    void theCommandListsShowsDownloadsAndDeletes() throws Exception {
        save(Place.LOCAL, "typed", "a b");
        save(Place.LOCAL, "typed", "c d");
        Prompt prompt = Prompt.fresh(engines);

        assertThat(prompt.iskra("datasets").requireSuccess().output()).containsPattern("(?m)^typed +2 +4 B .* 2 +8 B$");
        assertThat(prompt.iskra("datasets", "show", "typed")
                        .requireSuccess()
                        .output()
                        .lines())
                .hasSize(3)
                .last(org.assertj.core.api.InstanceOfAssertFactories.STRING)
                .matches("1 +4 B +2 .* Publishing.save \\(local-.*\\), job 1: saveAsTextFile at .*");
        assertThat(JsonMapper.shared()
                        .readTree(prompt.iskra("datasets", "show", "catalog://typed@1", "--json")
                                .requireSuccess()
                                .output()))
                .isEqualTo(view.api("datasets/typed/versions/1"));
        assertThat(prompt.iskra("datasets", "download", "typed@1", "-")
                        .requireSuccess()
                        .output())
                .isEqualTo("a\nb\n");
        prompt.iskra("datasets", "download", "typed").requireSuccess();
        assertThat(prompt.folder().resolve("typed-2/part-00001")).hasContent("d\n");
        assertThat(prompt.iskra("datasets", "download", "typed@1", "typed-2").errors())
                .contains("typed-2 exists already");

        Finished bare = prompt.iskra("datasets", "delete", "typed");
        assertThat(bare.exitCode() + " " + bare.errors()).startsWith("2 ").contains("--all");
        Finished partly = prompt.iskra("datasets", "delete", "typed@9", "typed@latest");
        assertThat(partly.exitCode() + " " + partly.output() + partly.errors())
                .startsWith("1 Deleted catalog://typed@2")
                .contains("has no version 9");
        assertThat(view.api("datasets/typed").at("/latest/version").asInt()).isEqualTo(1);
        prompt.iskra("datasets", "delete", "--all", "typed").requireSuccess();
        assertThat(view.api("datasets?search=typed").get("total").asInt()).isZero();
        assertThat(problemOf("DELETE", "typed")).startsWith("404 The dataset 'typed' has been deleted.");

        save(Place.LOCAL, "typed", "e f");
        assertThat(view.api("datasets/typed").get("versions").findValuesAsString("uri"))
                .containsExactly("catalog://typed@3");
    }

    @Test
    void aSecretInTheWritersNameIsHidden() throws Exception {
        Map<String, String> settings = Map.of("spark.test.lines", "a b", "spark.own.secret", "Publishing");
        play(Place.LOCAL, "save", "discreet", settings).finish();

        JsonNode version = view.api("datasets/discreet/versions/1");
        assertThat(version.get("applicationName").asString()).isEqualTo("*********(redacted).save");
    }

    @Test
    void aJobWhoseVersionIsDeletedFailsByItsName() throws Exception {
        save(Place.LOCAL, "doomed", "a b");
        try (Rig.Play reader =
                play(Place.PLATFORM, "readTwice", "doomed", Map.of("spark.files.ignoreMissingFiles", "true"))) {
            reader.awaitSignals("read", 1);
            save(Place.LOCAL, "doomed", "c d");
            assertThat(call("DELETE", "doomed/versions/1", view.token()).statusCode())
                    .isEqualTo(204);

            assertThat(reader.resume().answer().lines())
                    .filteredOn(line -> line.contains("Version 1 of the dataset 'doomed' has been deleted"))
                    .hasSizeGreaterThanOrEqualTo(2);
        }
    }

    @Test
    void aDownloadStreamsAndBreaksIfItsVersionIsDeleted() throws Exception {
        play(Place.LOCAL, "saveMuch", "large").finish();
        try (InputStream archive =
                call("GET", "large/versions/1/download", view.token()).body()) {
            assertThat(call("DELETE", "large", view.token()).statusCode()).isEqualTo(204);

            assertThatThrownBy(() -> archive.transferTo(OutputStream.nullOutputStream()))
                    .isInstanceOf(IOException.class);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void aFailedOrKilledSaveLeavesNothing(Place place) throws Exception {
        Path datasets = engines.iskra().data().resolve("store/datasets");
        String name = "unfinished-" + place;
        assertThat(play(place, "failToSave", name).answer())
                .isEqualTo("org.apache.spark.SparkException org.apache.spark.SparkException");
        Rig.eventually(() -> datasets.resolve("_drafts").toFile().list().length == 0);

        try (Rig.Play killed = play(place, "saveSlowly", name)) {
            killed.awaitSignals("saving", 1);
            // Another save sweeps first, and must spare this one.
            save(Place.LOCAL, "beside", "a b");
            assertThat(datasets.resolve("_drafts").toFile().listFiles(java.io.File::isDirectory))
                    .hasSize(1);
            assertThat(problemOf("GET", name)).startsWith("404");
        }
        Rig.eventually(() -> datasets.resolve("_drafts").toFile().list().length
                        + datasets.resolve("_trash").toFile().list().length
                == 0);
        assertThat(datasets.resolve(name)).doesNotExist();
    }

    private void save(Place place, String name, String lines) throws Exception {
        assertThat(play(place, "save", name, Map.of("spark.test.lines", lines)).answer())
                .isEqualTo("saved");
    }

    private Rig.Play play(Place place, String scene, String dataset) throws Exception {
        return play(place, scene, dataset, Map.of());
    }

    private Rig.Play play(Place place, String scene, String dataset, Map<String, String> more) throws Exception {
        Map<String, String> settings = new HashMap<>(more);
        settings.put("spark.test.dataset", dataset);
        Path signals = engines.newFolder();
        return new Rig.Play(
                engines.iskra()
                        .submit(
                                new Submission(
                                        place == Place.LOCAL
                                                ? "local[2]"
                                                : view.platform().master(),
                                        "256m",
                                        settings,
                                        Checkout.current().jar("tests/jobs"),
                                        "dev.iskra.tests.jobs.Scene",
                                        List.of("Publishing." + scene, signals.toString())),
                                Map.of("LC_ALL", "C.UTF-8")),
                signals);
    }

    private HttpResponse<InputStream> call(String method, String path, String token) throws Exception {
        return HTTP.send(
                HttpRequest.newBuilder(
                                URI.create("http://127.0.0.1:" + view.platform().port() + "/api/v1/datasets/" + path))
                        .header("Authorization", "Bearer " + token)
                        .method(method, HttpRequest.BodyPublishers.noBody())
                        .build(),
                HttpResponse.BodyHandlers.ofInputStream());
    }

    private String problemOf(String method, String path) throws Exception {
        HttpResponse<InputStream> answer = call(method, path, view.token());
        assertThat(answer.headers().firstValue("Content-Type")).as(path).hasValue("application/problem+json");
        return answer.statusCode() + " "
                + JsonMapper.shared().readTree(answer.body()).get("detail").asString();
    }

    private static Map<String, String> unzip(InputStream archive) throws IOException {
        Map<String, String> files = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(archive)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return files;
    }
}
