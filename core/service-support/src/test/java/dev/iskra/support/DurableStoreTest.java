package dev.iskra.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DurableStoreTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesNothing() throws IOException {
        try (DurableStore store = new DurableStore(folder.toString())) {
            assertThatThrownBy(() -> store.put("jars/a", target -> {
                        target.write(new byte[100_000]);
                        throw new IOException("cut off");
                    }))
                    .hasMessage("cut off");

            assertThat(store.has("jars/a")).isFalse();
            assertThat(folder.resolve("jars")).isEmptyDirectory();
        }
    }

    @Test
    void aRepeatedWriteChangesNothing() throws IOException {
        try (DurableStore store = new DurableStore(folder.toString())) {
            store.put("blobs/a/0", target -> target.write(1));
            store.put("blobs/a/0", target -> target.write(2));

            assertThat(store.list("blobs/a")).containsExactly("0");
            try (InputStream content = store.open("blobs/a/0")) {
                assertThat(content.readAllBytes()).containsExactly(1);
            }
        }
    }
}
