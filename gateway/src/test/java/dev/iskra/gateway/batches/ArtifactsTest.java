package dev.iskra.gateway.batches;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.support.DurableStore;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.util.unit.DataSize;

class ArtifactsTest {

    @Test
    void retiredVersionsStayWhileTheyAreRecentOrNeeded(@TempDir Path folder) throws IOException {
        try (DurableStore store = new DurableStore(folder.toString())) {
            Artifacts artifacts =
                    new Artifacts(store, new Uploads(store, new BatchSettings(List.of(), 1, DataSize.ofMegabytes(1))));
            put(artifacts);
            String first = artifacts.locate(URI.create("artifact:/a.jar"));
            for (int i = 0; i < 12; i++) {
                put(artifacts);
            }

            Instant later = Instant.now().plusSeconds(3600);
            artifacts.sweep(Instant.EPOCH, files -> List.of());
            assertThat(store.list("artifacts/a.jar")).hasSize(13);
            artifacts.sweep(later, files -> List.of(first));
            assertThat(store.list("artifacts/a.jar")).hasSize(11);

            artifacts.delete("a.jar");
            artifacts.sweep(later, files -> List.of(first));
            assertThat(store.has(first)).isTrue();
            assertThat(artifacts.list()).isEmpty();

            artifacts.sweep(later, files -> List.of());
            assertThat(store.list("artifacts/a.jar")).isEmpty();
        }
    }

    private static void put(Artifacts artifacts) throws IOException {
        MockHttpServletRequest request = new MockHttpServletRequest();
        request.setContent(new byte[] {1});
        artifacts.put("a.jar", request);
    }
}
