package dev.iskra.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Pool;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AllocationFileTest {
    private static final String FILE = """
        <allocations>
          <!-- A comment -->
          <pool name="données">
            <schedulingMode> fifo </schedulingMode>
            <weight>
              3
            </weight>
            <minShare>8</minShare>
          </pool>
          <pool name="plain"><weight/></pool>
        </allocations>
        """;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "ISO-8859-1"})
    void readsAnyDeclaredCharset(String charset) {
        String declared = "<?xml version='1.0' encoding='" + charset + "'?>\n" + FILE;

        assertThat(read(declared, Charset.forName(charset), true))
                .containsExactly(new Pool("données", false, 3, 8), new Pool("plain", true, 1, 0));
    }

    @Test
    void readsWhatWindowsSaves() {
        assertThat(read("\uFEFF" + FILE.replace("\n", "\r\n"), UTF_8, false))
                .containsExactly(new Pool("données", false, 3, 8), new Pool("plain", false, 1, 0));
    }

    @Test
    void aFileMayDefineNoPool() {
        assertThat(read("<allocations> <!-- None yet --> </allocations>", UTF_8, true))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        <pool name='a'><weight>0</weight></pool>                   | the weight of 'a' is '0'
        <pool name='a'><weight>1.5</weight></pool>                 | the weight of 'a' is '1.5'
        <pool name='a'><minShare>9999999999</minShare></pool>      | the minShare of 'a' is '9999999999'
        <pool name='a'><schedulingMode>drf</schedulingMode></pool> | 'DRF', not FAIR or FIFO
        <pool/>                                                    | a pool has no name
        <pool name='a'/><pool name='a'/>                           | two pools are called 'a'
        <queue name='a'/>                                          | no <pool>
        <pool name='a'>                                            | line 1
        """)
    void namesWhatIsWrong(String pools, String cause) {
        assertThatThrownBy(() -> read("<allocations>" + pools + "</allocations>", UTF_8, true))
                .isInstanceOf(IskraException.class)
                .hasMessageContainingAll("pools.xml", cause);
    }

    @Test
    void refusesEntitiesAndHugeFiles() {
        assertThatThrownBy(() -> read("<!DOCTYPE allocations [<!ENTITY a 'b'>]>" + FILE, UTF_8, true))
                .hasMessageContaining("DOCTYPE");
        assertThatThrownBy(() -> read(FILE + " ".repeat(200_000), UTF_8, true))
                .hasMessageContaining("over 200000 bytes");
    }

    private static List<Pool> read(String text, Charset charset, boolean fairByDefault) {
        return AllocationFile.read(() -> new ByteArrayInputStream(text.getBytes(charset)), "pools.xml", fairByDefault);
    }
}
