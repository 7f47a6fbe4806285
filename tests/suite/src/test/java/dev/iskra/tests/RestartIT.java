package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** History and datasets outlast the platform's processes, however those end. */
class RestartIT {
    @Test
    void historyAndDatasetsSurviveDownUpAndSigkill() throws Exception {
        try (Rig rig = new Rig("restart", 1)) {
            String first = save(rig, "a b");
            List<JsonNode> history = historyOf(rig, first);
            JsonNode version = rig.view.api("datasets/words/versions/1");

            rig.iskra.command("down").await(Rig.PATIENCE).requireSuccess();
            Path signals = rig.newFolder();
            rig.iskra
                    .submit(new Submission(
                            "local",
                            "256m",
                            Map.of("spark.test.dataset", "words", "spark.test.lines", "c d"),
                            Checkout.current().jar("tests/jobs"),
                            "dev.iskra.tests.jobs.Scene",
                            List.of("Publishing.save", signals.toString())))
                    .await(Rig.PATIENCE)
                    .requireSuccess();
            up(rig);
            assertThat(historyOf(rig, first)).isEqualTo(history);
            assertThat(rig.view.api("datasets/words/versions/1")).isEqualTo(version);
            assertThat(rig.play("Publishing.read", Map.of("spark.test.dataset", "words"))
                            .answer())
                    .isEqualTo("[c, d]");
            Rig.eventually(() -> isComplete(rig, applicationIn(signals)));

            // The kill comes amid a save, and the highest version has been deleted.
            String last = save(rig, "e f");
            rig.iskra
                    .command("datasets", "delete", "words@3")
                    .await(Rig.PATIENCE)
                    .requireSuccess();
            try (Rig.Play unfinished = rig.play("Publishing.saveSlowly", Map.of("spark.test.dataset", "words"))) {
                unfinished.awaitSignals("saving", 1);
                killEveryProcess(rig);
            }
            up(rig);

            assertThat(historyOf(rig, first)).isEqualTo(history);
            Rig.eventually(() -> isComplete(rig, last));
            assertThat(rig.view.api(last + "/jobs").findValuesAsString("status"))
                    .containsExactly("SUCCEEDED", "SUCCEEDED");
            assertThat(rig.view.api("datasets/words/versions/1")).isEqualTo(version);
            Rig.eventually(() ->
                    rig.iskra.data().resolve("store/datasets/_drafts").toFile().list().length == 0);
            save(rig, "g h");
            assertThat(rig.view.api("datasets/words").get("versions").findValuesAsString("uri"))
                    .containsExactly("catalog://words@4", "catalog://words@2", "catalog://words@1");
            assertThat(rig.play("Publishing.read", Map.of("spark.test.dataset", "words@1"))
                            .answer())
                    .isEqualTo("[a, b]");
        }
    }

    /** Returns the application's path. */
    private static String save(Rig rig, String lines) throws Exception {
        Rig.Play play = rig.play("Publishing.save", Map.of("spark.test.dataset", "words", "spark.test.lines", lines));
        assertThat(play.answer()).isEqualTo("saved");
        return applicationIn(play.folder());
    }

    private static String applicationIn(Path signals) throws IOException {
        return "applications/" + Files.readString(signals.resolve("application"));
    }

    private static boolean isComplete(Rig rig, String application) throws Exception {
        return rig.view.api(application).at("/attempts/0/completed").asBoolean(false);
    }

    private static List<JsonNode> historyOf(Rig rig, String application) throws Exception {
        Rig.eventually(() -> isComplete(rig, application));
        List<JsonNode> pages = new ArrayList<>();
        for (String page : List.of("", "/jobs", "/stages?details=true", "/allexecutors", "/environment")) {
            pages.add(rig.view.api(application + page));
        }
        assertThat(pages.get(1)).hasSize(2);
        return pages;
    }

    private static void up(Rig rig) throws Exception {
        rig.iskra
                .command(
                        "up",
                        "--executors=1",
                        "--cores=1",
                        "--executor-memory=256m",
                        "--port=" + rig.view.platform().port())
                .await(Engines.LIMIT)
                .requireSuccess();
    }

    /** All are frozen first, so that none stops by itself when it sees another gone. */
    private static void killEveryProcess(Rig rig) throws Exception {
        List<Long> pids = new ArrayList<>(List.of(rig.view.pidOf("supervisor-1")));
        for (String process : rig.processes("")) {
            pids.add(rig.view.pidOf(process));
        }
        for (String signal : List.of("STOP", "KILL")) {
            for (long pid : pids) {
                Rig.signal(signal, pid);
            }
        }
    }
}
