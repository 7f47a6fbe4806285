package dev.iskra.engine.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapred.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputFilesTest {
    private final FileStores stores =
            new FileStores(new Settings(Map.of()), getClass().getClassLoader());

    @TempDir
    Path folder;

    @Test
    void aFolderMeansItsVisibleFilesInOrder() throws IOException {
        create("in/b", "in/a", "in/_SUCCESS", "in/.a.crc", "in/_logs/x");

        assertThat(list("in")).containsExactly("in/a", "in/b");
        assertThat(list("file://" + folder + "/in/")).containsExactly("in/a", "in/b");
    }

    @Test
    void patternsAndListsCombine() throws IOException {
        create("a b.txt", "b.txt", "c.csv", "_d.txt", "day1/x", "day2/y");

        assertThat(list("*.txt")).containsExactly("a b.txt", "b.txt");
        assertThat(list("day[2-9]/?")).containsExactly("day2/y");
        assertThat(list("c.csv,day{1,2},b.txt")).containsExactly("c.csv", "day1/x", "day2/y", "b.txt");
    }

    @Test
    void aListKeepsEachOfItsPaths() throws IOException {
        create("a", "b", "in/c");
        assertThat(list("a,in/../b")).containsExactly("a", "b");
        assertThat(list("in/../a,in/../b")).containsExactly("a", "b");
        assertThat(list("a,file://" + folder + "/b")).containsExactly("a", "b");
    }

    @Test
    void aLiteralPathThatExistsWins() throws IOException {
        create("data[1].txt", "data1.txt", "a,b", "a", "b", "12:30.log");

        for (String name : List.of("data[1].txt", "a,b", "12:30.log")) {
            assertThat(list(name)).containsExactly(name);
        }
    }

    @Test
    void whatIsMissingIsNamed() throws IOException {
        create("a");

        assertThatThrownBy(() -> list("a,gone"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("does not exist: " + folder.resolve("gone"));
        assertThatThrownBy(() -> list("*.txt"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("*.txt matches no file");
    }

    @Test
    void anInnerFolderIsNotSkippedSilently() throws IOException {
        create("in/a", "in/inner/b");

        assertThatThrownBy(() -> list("in")).hasMessageContaining("holds the folder inner");
    }

    private void create(String... names) throws IOException {
        for (String name : names) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), "a line");
        }
    }

    private List<String> list(String paths) throws IOException {
        return InputFiles.list(paths, folder.toString(), stores).stream()
                .map(file -> folder.relativize(Path.of(file.path())).toString())
                .toList();
    }
}
