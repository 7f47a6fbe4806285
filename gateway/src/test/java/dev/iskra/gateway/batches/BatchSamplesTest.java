package dev.iskra.gateway.batches;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.protocol.Format;
import dev.iskra.support.DurableStore;
import dev.iskra.tests.samples.Sample;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.util.unit.DataSize;

class BatchSamplesTest {
    private static final BatchRequest REQUEST = new BatchRequest(
            "artifact:/words.jar",
            "example.Words",
            List.of("in.txt", "1.10"),
            "Искра",
            Map.of("spark.cores.max", "4"),
            Map.of("LANG", "C.UTF-8"),
            List.of("artifact:/more.jar"),
            List.of("artifact:/stop.txt#stop"),
            List.of("artifact:/model.zip"),
            "production",
            "2g",
            "words-1",
            600,
            3);
    private static final KafkaDoor.DeadLetter LETTER = new KafkaDoor.DeadLetter(
            Format.SUBMISSIONS.version(), "jar is missing.", "words-2", 12, 1_772_366_400_000L, "{}");

    @TempDir
    Path scratch;

    @Test
    void aRequestAndADeadLetterOpen() throws Exception {
        new Sample(Format.SUBMISSIONS, "records")
                .check(
                        scratch,
                        folder -> {
                            Files.writeString(
                                    folder.resolve("request.json"), stating(Format.SUBMISSIONS.version()) + "\n");
                            Files.writeString(folder.resolve("dead-letter.json"), RequestJson.write(LETTER) + "\n");
                        },
                        folder -> {
                            assertThat(parse(Files.readString(folder.resolve("request.json"))))
                                    .isEqualTo(REQUEST);
                            assertThat(RequestJson.as(
                                            KafkaDoor.DeadLetter.class,
                                            RequestJson.read(Files.readAllBytes(folder.resolve("dead-letter.json")))))
                                    .usingRecursiveComparison()
                                    .ignoringFields("version")
                                    .isEqualTo(LETTER);
                        });
    }

    @Test
    void aRequestNeedNotStateItsVersionAndANewerOneIsRefusedAsSuch() {
        assertThat(parse(RequestJson.write(REQUEST))).isEqualTo(REQUEST);
        assertThatThrownBy(() -> parse(stating(Format.SUBMISSIONS.version() + 1).replace("queue", "novelty")))
                .hasMessageContaining("a newer Iskra");
        for (String odd : List.of("[]", "{}", "0", "1.5", "\"one\"")) {
            assertThatThrownBy(() -> parse(stating(odd))).hasMessageContaining("version must be a whole number");
        }
    }

    @Test
    void artifactsOpen() throws Exception {
        new Sample(Format.STORE, "artifacts")
                .check(
                        scratch,
                        folder -> {
                            try (DurableStore store = new DurableStore(folder.toString())) {
                                put(store, "words.jar", "first");
                                put(store, "words.jar", "second");
                                put(store, "gone.jar", "deleted");
                                artifactsIn(store).delete("gone.jar");
                            }
                        },
                        folder -> {
                            try (DurableStore store = new DurableStore(folder.toString());
                                    InputStream latest =
                                            store.open(artifactsIn(store).locate(URI.create("artifact:/words.jar")))) {
                                assertThat(latest).hasContent("second");
                                assertThat(artifactsIn(store).list())
                                        .extracting(Artifacts.Artifact::name)
                                        .containsExactly("words.jar");
                            }
                        });
    }

    private static String stating(Object version) {
        return "{\"version\":" + version + "," + RequestJson.write(REQUEST).substring(1);
    }

    private static BatchRequest parse(String record) {
        return BatchRequest.from(RequestJson.read(record.getBytes(UTF_8)));
    }

    private static Artifacts artifactsIn(DurableStore store) {
        return new Artifacts(store, new Uploads(store, new BatchSettings(List.of(), 1, DataSize.ofMegabytes(1))));
    }

    private static void put(DurableStore store, String name, String content) throws IOException {
        MockHttpServletRequest request = new MockHttpServletRequest();
        request.setContent(content.getBytes(UTF_8));
        artifactsIn(store).put(name, request);
    }
}
