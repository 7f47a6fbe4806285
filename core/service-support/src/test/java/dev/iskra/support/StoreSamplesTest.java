package dev.iskra.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.datasets.Author;
import dev.iskra.engine.datasets.DatasetAddress;
import dev.iskra.engine.datasets.DatasetStore;
import dev.iskra.engine.datasets.Draft;
import dev.iskra.engine.datasets.Manifest;
import dev.iskra.protocol.Format;
import dev.iskra.support.logs.LogReader;
import dev.iskra.support.logs.LogWriter;
import dev.iskra.tests.samples.Sample;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreSamplesTest {
    private static final DatasetAddress WORDS = DatasetAddress.parse("catalog://words");
    private static final Author AUTHOR = new Author("app-1", "Искра", 3, "saveAsTextFile at Words.java:21");

    @TempDir
    Path scratch;

    @Test
    void aDatasetOpensAndKeepsItsNumbers() throws Exception {
        new Sample(Format.DATASET, "words")
                .check(
                        scratch,
                        inStore(store -> {
                            publish(store.datasets(), "one\n");
                            publish(store.datasets(), "two\n");
                            store.datasets().delete(WORDS.at(2));
                        }),
                        inStore(store -> {
                            DatasetStore datasets = store.datasets();
                            DatasetAddress latest = datasets.pinToRead(WORDS);
                            Manifest manifest = datasets.manifest(latest);

                            assertThat(latest.version()).isEqualTo(1);
                            assertThat(List.of(manifest.bytes(), manifest.files(), manifest.author()))
                                    .isEqualTo(List.of(4L, 1, AUTHOR));
                            try (InputStream part = datasets.open(DatasetAddress.parse(latest + "/part-00000"))) {
                                assertThat(part).hasContent("one");
                            }
                            publish(datasets, "three\n");
                            assertThat(datasets.versions("words")).containsExactly(1, 3);
                        }));
    }

    @Test
    void aBatchsLogOpens() throws Exception {
        new Sample(Format.STORE, "log")
                .check(
                        scratch,
                        inStore(store -> {
                            try (LogWriter log = new LogWriter(store, "batch", 2, 1000)) {
                                log.append("first\nsec".getBytes(UTF_8));
                                log.flush();
                                log.append("ond\nlast".getBytes(UTF_8));
                            }
                        }),
                        inStore(store -> {
                            LogReader log = new LogReader(store, "batch", 2);

                            assertThat(log.lines(0, log.lineCount(true))).containsExactly("first", "second", "last");
                        }));
    }

    @Test
    void aStoreKeepsItsMarks() throws Exception {
        new Sample(Format.STORE, "marks").check(scratch, inStore(store -> {}), folder -> {
            try (DurableStore store = new DurableStore(folder.toString())) {
                assertThat(store.format().check()).isTrue();
            }
            assertThatThrownBy(() -> StoreClaim.open(folder.toString(), "other"))
                    .hasMessageContaining("iskra.kafka.prefix iskra");
        });
    }

    @Test
    void aNewerStoreStopsTheStartAndIsLeftAsItIs() throws IOException {
        Files.createFile(Files.createDirectory(scratch.resolve("format")).resolve("" + (Format.STORE.version() + 1)));

        assertThatThrownBy(() -> StoreClaim.open(scratch.toString(), "iskra"))
                .matches(Format::isRefusal)
                .hasMessageContainingAll(scratch.toString(), "a newer Iskra");
        assertThat(scratch.toFile().list()).containsExactly("format");
    }

    private interface StoreUse {
        void of(DurableStore store) throws IOException;
    }

    /** As a service opens it. */
    private static Sample.Use inStore(StoreUse use) {
        return folder -> {
            try (DurableStore store = StoreClaim.open(folder.toString(), "iskra")) {
                use.of(store);
            }
        };
    }

    private static void publish(DatasetStore datasets, String text) throws IOException {
        Draft draft = new Draft(datasets, "1772366400000-1-" + text.strip());
        draft.open();
        Files.writeString(Files.createDirectory(Path.of(draft.target())).resolve("part-00000"), text);
        draft.seal(AUTHOR);
        draft.publish("words");
    }
}
