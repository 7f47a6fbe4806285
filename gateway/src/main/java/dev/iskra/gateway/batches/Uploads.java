package dev.iskra.gateway.batches;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.task.JarHash;
import dev.iskra.protocol.batches.BatchSpec.Resource;
import dev.iskra.support.DurableStore;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.core.io.InputStreamSource;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/** Takes uploaded files into the durable store. */
@Component
final class Uploads {
    static final String ROOT = "uploads";

    private final DurableStore store;
    private final long maxBytes;

    /**
     * A file that came with a request.
     *
     * @param field the request's field that it belongs to
     * @param name with any {@code #ALIAS}
     */
    record Upload(String field, String name, InputStreamSource content) {
        Resource storedIn(String folder, int index) {
            String[] parts = name.split("#", 2);
            return new Resource(
                    Sources.checkedName(parts[0]),
                    parts.length == 2 ? Sources.checkedName(parts[1]) : null,
                    ROOT + "/" + folder + "/" + index,
                    true);
        }
    }

    Uploads(DurableStore store, BatchSettings settings) {
        this.store = store;
        maxBytes = settings.maxUpload().toBytes();
    }

    /** Returns the content's SHA-256. */
    String save(InputStream content, String name) throws IOException {
        AtomicReference<String> hash = new AtomicReference<>("");
        try (content) {
            store.put(name, target -> hash.set(JarHash.copy(content, limited(target))));
        }
        return requireNonNull(hash.get());
    }

    void discard(String folder) throws IOException {
        store.delete(ROOT + "/" + folder);
    }

    void requireWithinLimit(long bytes) {
        if (bytes > maxBytes) {
            throw tooLarge();
        }
    }

    ResponseStatusException tooLarge() {
        return Refusals.tooLarge("A request may upload " + maxBytes
                + " bytes, the limit of iskra.batches.max-upload, in up to 1000 parts.");
    }

    private OutputStream limited(OutputStream target) {
        return new FilterOutputStream(target) {
            private long written;

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                written += length;
                requireWithinLimit(written);
                out.write(bytes, offset, length);
            }
        };
    }
}
