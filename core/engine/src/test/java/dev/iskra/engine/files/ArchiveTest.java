package dev.iskra.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An entry is written as NAME, NAME* if it is executable, NAME>TARGET for a link, or NAME=TARGET for a hard one. */
class ArchiveTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"a.zip", "a.JAR", "a.tar", "a.tar.gz", "a.tgz"})
    void keepsFilesExecutableBitsAndLinks(String name) throws IOException {
        Path root = unpack(pack(name, "./ latest>bin/run ./bin/run* data bin/up>.. bin/data>../data twice>data twice"));

        assertThat(root.resolve("latest")).isSymbolicLink().isExecutable().hasContent("./bin/run*");
        assertThat(root.resolve("bin/up/bin/data")).hasContent("data");
        assertThat(Files.isExecutable(root.resolve("data"))).isFalse();
        assertThat(root.resolve("twice")).hasContent("twice");
    }

    @Test
    void keepsHardLinks() throws IOException {
        assertThat(unpack(pack("a.tar", "data data=data in/again=data")).resolve("in/again"))
                .hasContent("data");
    }

    @ParameterizedTest
    @CsvSource({
        "../outside, lies outside",
        "in/../../outside, lies outside",
        "HERE/outside, lies outside",
        "link>.. link/outside, outside the archive's folder",
        "link>HERE link/outside, outside the archive's folder",
        "in/link>../../kept, outside the archive's folder",
        "same>. same/up>.. up/outside, two kinds of entry named same",
        "in/file in, two kinds of entry named in"
    })
    void writesNothingOutsideItsFolder(String entries, String cause) throws IOException {
        for (String name : List.of("a.zip", "a.tar")) {
            Path archive = pack(name, entries.replace("HERE", folder.toString()));
            assertThatThrownBy(() -> unpack(archive)).hasMessageContainingAll("Cannot unpack " + name, cause);
            assertThat(folder.resolve("outside")).doesNotExist();
        }
    }

    @Test
    void noChainOfLinksLeadsOutside() throws IOException {
        Files.writeString(folder.resolve("kept"), "outside");
        assertThat(Files.exists(
                        unpack(pack("a.tar", "in/up>.. out>in/up/../kept")).resolve("out")))
                .isFalse();
        assertThatThrownBy(() -> unpack(pack("a.tar", "hard=../kept"))).hasMessageContaining("lies outside");
    }

    @Test
    void refusesABombBeforeWritingIt() throws IOException {
        TarArchiveEntry entry = new TarArchiveEntry("zeros");
        entry.setSize(2L << 30);
        byte[] header = new byte[512];
        entry.writeEntryHeader(header);
        assertThatThrownBy(() -> unpack(Files.write(folder.resolve("a.tar"), header)))
                .hasMessageContaining("limit of 1 GB plus 100 times its size");
        assertThatThrownBy(() -> new Unpacking(folder, 0).file("liar", 0, 10, new ByteArrayInputStream(new byte[11])))
                .hasMessageContaining("longer than its header says");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.zip", "a.tar", "a.tgz"})
    void refusesWhatIsDamaged(String name) throws IOException {
        Path archive = pack(name, "some-file-with-content");
        byte[] whole = Files.readAllBytes(archive);
        byte[] flipped = whole.clone();
        flipped[name.equals("a.tgz") ? whole.length - 6 : 55] ^= 1;
        for (byte[] damaged : List.of(
                flipped,
                Arrays.copyOf(whole, Math.min(520, whole.length - 4)),
                "<html>Not found</html>".getBytes(UTF_8))) {
            Files.write(archive, damaged);
            assertThatThrownBy(() -> unpack(archive))
                    .hasMessageContaining("Cannot unpack " + name)
                    .hasMessageNotContaining("null");
        }
    }

    private Path unpack(Path archive) throws IOException {
        Path root = Files.createTempDirectory(folder, "root");
        new Archive(archive).unpackInto(root);
        return root;
    }

    private Path pack(String name, String entries) throws IOException {
        Path archive = folder.resolve(name);
        try (OutputStream file = Files.newOutputStream(archive)) {
            if (name.contains(".t")) {
                tar(name.endsWith("gz") ? new GZIPOutputStream(file) : file, List.of(entries.split(" ")));
            } else {
                zip(file, List.of(entries.split(" ")));
            }
        }
        return archive;
    }

    private static void tar(OutputStream file, List<String> entries) throws IOException {
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(file)) {
            for (String text : entries) {
                String[] parts = text.split("[>=*]", -1);
                byte kind = text.contains(">")
                        ? TarConstants.LF_SYMLINK
                        : text.contains("=")
                                ? TarConstants.LF_LINK
                                : text.endsWith("/") ? TarConstants.LF_DIR : TarConstants.LF_NORMAL;
                byte[] content = kind == TarConstants.LF_NORMAL ? text.getBytes(UTF_8) : new byte[0];
                TarArchiveEntry entry = new TarArchiveEntry(parts[0], kind, true);
                entry.setLinkName(parts.length > 1 ? parts[1] : "");
                entry.setMode(text.endsWith("*") ? 0755 : 0644);
                entry.setSize(content.length);
                tar.putArchiveEntry(entry);
                tar.write(content);
                tar.closeArchiveEntry();
            }
        }
    }

    private static void zip(OutputStream file, List<String> entries) throws IOException {
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
            for (String text : entries) {
                String[] parts = text.split("[>*]", -1);
                ZipArchiveEntry entry = new ZipArchiveEntry(parts[0]);
                entry.setUnixMode(text.contains(">") ? UnixStat.LINK_FLAG : text.endsWith("*") ? 0755 : 0644);
                zip.putArchiveEntry(entry);
                zip.write((text.contains(">") ? parts[1] : text).getBytes(UTF_8));
                zip.closeArchiveEntry();
            }
        }
    }
}
