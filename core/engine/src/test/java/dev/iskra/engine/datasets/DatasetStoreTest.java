package dev.iskra.engine.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.Settings;
import dev.iskra.engine.files.FileStores;
import dev.iskra.protocol.Format;
import dev.iskra.protocol.IskraException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatasetStoreTest {
    private static final DatasetAddress WORDS = DatasetAddress.parse("catalog://words");
    private static final Author AUTHOR = new Author("app-1", "Искра = \\u <b>\n", 3, "save at A.java:1");

    @TempDir
    Path folder;

    private DatasetStore store;

    @BeforeEach
    void open() {
        store = new DatasetStore(
                folder.toString(),
                new FileStores(new Settings(Map.of()), getClass().getClassLoader()));
    }

    @Test
    void aVersionKeepsItsSizeAndAuthorAndLeavesHadoopsMarksOut() throws IOException {
        Draft draft = written("four");
        for (String name : List.of("_SUCCESS", ".part.crc", "_metadata")) {
            Files.writeString(Path.of(draft.target(), name), "1");
        }
        draft.seal(AUTHOR);
        draft.publish("words");

        Manifest manifest = store.manifest(WORDS.at(1));
        assertThat(List.of(manifest.bytes(), manifest.files(), manifest.author()))
                .isEqualTo(List.of(5L, 2, AUTHOR));
        assertThat(store.contents(WORDS.at(1)))
                .extracting(DatasetStore.Content::path)
                .containsExactly("_metadata", "part");
    }

    @Test
    void writersAtOnceGetEveryNumberOnce() throws Exception {
        ExecutorService writers = Executors.newFixedThreadPool(8);
        List<Callable<Draft>> saves = IntStream.range(0, 200)
                .<Callable<Draft>>mapToObj(n -> () -> publish("" + n))
                .toList();
        for (Future<Draft> save : writers.invokeAll(saves)) {
            save.get();
        }
        writers.shutdown();

        Set<String> texts = new HashSet<>();
        for (int version : store.versions("words")) {
            texts.add(Files.readString(Path.of(store.locate(WORDS.at(version)), "part")));
        }
        assertThat(texts).hasSize(200);
        assertThat(store.versions("words")).hasSize(200);
        assertThat(folder.resolve("datasets/_drafts")).isEmptyDirectory();
    }

    @Test
    void noNumberComesBackAndFewAreKept() throws IOException {
        for (int version = 1; version <= 100; version++) {
            publish("a");
            assertThat(store.pin(WORDS).version()).isEqualTo(version);
            store.delete(WORDS.at(version));
        }
        assertThat(folder.resolve("datasets/words/numbers").toFile().list()).hasSize(64);
        assertThat(folder.resolve("datasets/_trash")).isEmptyDirectory();
        assertThatThrownBy(() -> store.pin(WORDS)).hasMessageContaining("The dataset 'words' has been deleted");
        assertThatThrownBy(() -> store.pin(WORDS.at(7)))
                .hasMessageContaining("Version 7 of the dataset 'words' has been deleted");
    }

    @Test
    void aRepeatedCommitPublishesOnceAndALateAbortTakesNothingBack() throws IOException {
        Draft first = publish("a");
        publish("b");
        assertThat(first.needsSealing()).isFalse();
        first.publish("words");
        first.discard();

        assertThat(store.versions("words")).containsExactly(1, 2);
        assertThat(Path.of(store.locate(WORDS.at(1)), "part")).hasContent("a");
    }

    @Test
    void ofACommitAndAnAbortAtOnceOneWinsWhole() throws Exception {
        int published = 0;
        for (int round = 0; round < 100; round++) {
            Draft draft = written("a");
            draft.seal(AUTHOR);
            FutureTask<Boolean> commit = new FutureTask<>(() -> {
                try {
                    draft.publish("words");
                    return true;
                } catch (IOException | IskraException e) {
                    return false;
                }
            });
            new Thread(commit).start();
            LockSupport.parkNanos(round * 10_000L);
            draft.discard();
            published += commit.get() ? 1 : 0;
            assertThat(store.versions("words")).hasSize(published);
        }
        for (int version : store.versions("words")) {
            assertThat(Path.of(store.locate(WORDS.at(version)), "part")).hasContent("a");
        }
    }

    @Test
    void aDiscardedDraftCannotBePublished() throws IOException {
        Draft draft = written("a");
        draft.discard();

        assertThat(draft.needsSealing()).isFalse();
        assertThatThrownBy(() -> draft.publish("words")).hasMessageContaining("catalog://words were deleted");
        assertThat(store.names()).isEmpty();
    }

    @Test
    void aManifestOfAnotherFormatIsRefused() throws IOException {
        publish("a");
        Path manifest = folder.resolve("datasets/words/1/manifest");
        Files.writeString(manifest, Files.readString(manifest).replace("format=1", "format=2"));

        assertThatThrownBy(() -> store.pinToRead(WORDS))
                .hasMessageContainingAll(manifest.toString(), "dataset format 2 of a newer Iskra");
    }

    @Test
    void aStoreOfAnotherFormatIsNeitherReadNorWrittenNorSwept() throws IOException {
        publish("a");
        new Draft(store, "1-0-ancient").open();
        Files.createFile(folder.resolve("format/" + (Format.STORE.version() + 1)));

        assertThatThrownBy(() -> store.pinToRead(WORDS)).hasMessageContainingAll(folder.toString(), "a newer Iskra");
        assertThatThrownBy(() -> publish("b")).matches(Format::isRefusal);
        assertThatThrownBy(new Leftovers(store)::sweep).matches(Format::isRefusal);
        assertThat(folder.resolve("datasets/_drafts").toFile().list()).containsExactly("1-0-ancient");
    }

    @Test
    void aSweepTakesOnlyWhatIsAbandoned() throws IOException {
        Path drafts = folder.resolve("datasets/_drafts");
        long now = System.currentTimeMillis();
        String own = Draft.newId();
        for (String id : List.of(own, now + "-0-platform", now + "-0-dead", "1-0-ancient")) {
            new Draft(store, id).open();
        }
        Files.createFile(drafts.resolve(now + "-0-dead.lock"));
        Files.createDirectories(folder.resolve("datasets/_trash/1-0-cut/short"));
        Leftovers leftovers = new Leftovers(store);
        try (Closeable unused = leftovers.guard(own)) {
            leftovers.sweep();
        }

        assertThat(drafts.toFile().list()).containsExactlyInAnyOrder(own, now + "-0-platform");
        assertThat(folder.resolve("datasets/_trash")).isEmptyDirectory();
    }

    private Draft written(String text) throws IOException {
        Draft draft = new Draft(store, Draft.newId());
        draft.open();
        Files.writeString(Files.createDirectory(Path.of(draft.target())).resolve("part"), text);
        return draft;
    }

    private Draft publish(String text) throws IOException {
        Draft draft = written(text);
        draft.seal(AUTHOR);
        draft.publish("words");
        return draft;
    }
}
