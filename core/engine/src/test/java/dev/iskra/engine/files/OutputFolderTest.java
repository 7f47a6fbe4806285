package dev.iskra.engine.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.Settings;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    private final FileStores stores =
            new FileStores(new Settings(Map.of()), getClass().getClassLoader());

    @TempDir
    Path folder;

    @Test
    void theAcceptedAttemptsAppearAtOnceAndStepsMayRepeat() throws IOException {
        OutputFolder save = start("one", 1, 2, 3);
        save.prepare(stores);
        assertThat(folder.resolve("out")).doesNotExist();

        save.commit(stores, new long[] {3, 1}, "");
        save.commit(stores, new long[] {3, 1}, "");

        assertThat(folder.toFile().list()).containsExactly("out");
        assertThat(folder.resolve("out").toFile().list())
                .containsExactlyInAnyOrder("part-00000", "part-00001", "_SUCCESS");
        assertThat(folder.resolve("out/part-00000")).hasContent("one 3");
        assertThat(folder.resolve("out/part-00001")).hasContent("one 1");
    }

    @Test
    void aPatternFindsNothingOfASaveInProgress() throws IOException {
        start("one", 1, 2);
        Path other =
                Files.writeString(Files.createDirectory(folder.resolve("other")).resolve("part-00000"), "row");
        assertThat(InputFiles.listAll("*/*", folder.toString(), stores))
                .extracting(FileInfo::path)
                .containsExactly(other.toString());
    }

    @Test
    void anExistingFolderIsRefused() throws IOException {
        Files.createDirectory(folder.resolve("out"));

        assertThatThrownBy(() -> start("one")).isInstanceOf(FileAlreadyExistsException.class);
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    @Test
    void ofTwoSavesOneWinsWhole() throws IOException {
        OutputFolder winner = start("winner", 1);
        OutputFolder loser = start("loser", 1, 2);

        winner.commit(stores, new long[] {1}, "");
        for (int tries = 0; tries < 2; tries++) {
            assertThatThrownBy(() -> loser.commit(stores, new long[] {1, 2}, ""))
                    .isInstanceOf(FileAlreadyExistsException.class);
        }
        loser.abort(stores);

        assertThat(folder.toFile().list()).containsExactly("out");
        assertThat(folder.resolve("out").toFile().list()).containsExactlyInAnyOrder("part-00000", "_SUCCESS");
        assertThat(folder.resolve("out/part-00000")).hasContent("winner 1");
    }

    @Test
    void anAbortLeavesNothingEvenIfATaskIsLate() throws IOException {
        OutputFolder save = start("one", 1);

        save.abort(stores);

        assertThatThrownBy(() -> save.createPart(stores, 2)).isInstanceOf(FileNotFoundException.class);
        assertThatThrownBy(() -> save.commit(stores, new long[] {1}, "")).isInstanceOf(FileNotFoundException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aMissingPartFailsTheCommit() throws IOException {
        OutputFolder save = start("one", 1);

        assertThatThrownBy(() -> save.commit(stores, new long[] {1, 2}, "")).isInstanceOf(IOException.class);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    private OutputFolder start(String name, long... attempts) throws IOException {
        OutputFolder save = new OutputFolder(folder.resolve("out").toString(), name, HadoopSettings.NONE);
        save.prepare(stores);
        for (long attempt : attempts) {
            try (OutputStream part = save.createPart(stores, attempt)) {
                part.write((name + " " + attempt).getBytes(StandardCharsets.UTF_8));
            }
        }
        return save;
    }
}
