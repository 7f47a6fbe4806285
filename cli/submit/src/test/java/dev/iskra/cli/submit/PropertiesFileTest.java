package dev.iskra.cli.submit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PropertiesFileTest {
    @TempDir
    Path folder;

    private Map<String, String> read(byte[] content) throws IOException {
        return PropertiesFile.read(Files.write(folder.resolve("spark.conf"), content));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spark.a café\nspark.b 2\n",
                "\uFEFFspark.a café\r\nspark.b 2",
                "# note\rspark.a=café \t\r\r  spark.b : 2\r",
                "spark.a first\nspark.a caf\\u00e9\nspark.b \\\n 2"
            })
    void readsAFileHoweverItWasSaved(String text) throws IOException {
        assertThat(read(text.getBytes(UTF_8))).isEqualTo(Map.of("spark.a", "café", "spark.b", "2"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16", "UTF-16LE"})
    void refusesAnotherCharset(String charset) {
        String text = charset.endsWith("LE") ? "spark.a 1" : "spark.a café";
        assertThatThrownBy(() -> read(text.getBytes(charset))).hasMessageContaining("spark.conf: it is not UTF-8");
    }

    @Test
    void namesWhatElseIsWrong() {
        assertThatThrownBy(() -> read("spark.a C:\\users".getBytes(UTF_8)))
                .hasMessageContaining("Write a backslash as \\\\");
        assertThatThrownBy(() -> read("spark.a\u00A01".getBytes(UTF_8))).hasMessageContaining("U+00A0");
        assertThatThrownBy(() -> read(new byte[17 << 20])).hasMessageContaining("limit of 16 MB");
        assertThatThrownBy(() -> PropertiesFile.read(folder)).hasMessageContaining("not a regular file");
    }
}
