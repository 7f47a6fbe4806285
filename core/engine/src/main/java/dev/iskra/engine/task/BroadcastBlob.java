package dev.iskra.engine.task;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.blocks.PageSink;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.codec.StreamedGraphs;
import dev.iskra.engine.memory.SizeEstimator;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Payload;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a broadcast's value is: in one page if it is small, else as a stream cut into pages, with a header apart. */
final class BroadcastBlob implements Serializable {
    private static final long serialVersionUID = 1;

    private static final long MAX_PAGED_BYTES = 8 << 20;
    private static final int CHUNK_BYTES = 256 << 10;
    private static final int STREAM = 0;
    private static final int HEADER = 1;

    final int group;

    /** Which try at streaming holds the value, from 1 on. Zero for one page. */
    private final int attempt;

    private BroadcastBlob(int group, int attempt) {
        this.group = group;
        this.attempt = attempt;
    }

    static BroadcastBlob write(int group, @Nullable Object value, ApplicationRuntime runtime) throws IOException {
        if (value == null || !SizeEstimator.exceeds(value, MAX_PAGED_BYTES)) {
            try (Encoder encoder = runtime.codecs().encoder()) {
                RecordWriter writer = new RecordWriter(encoder, runtime.blocks(), BlockRef.blob(group), 0);
                writer.write(value);
                writer.finish();
            }
            return new BroadcastBlob(group, 0);
        }
        List<PageSink> tries = new ArrayList<>();
        byte[] header = StreamedGraphs.write(
                value,
                () -> {
                    PageSink sink = runtime.blocks().create(BlockRef.blob(group, tries.size() + 1L));
                    tries.add(sink);
                    return new BufferedOutputStream(new Chunks(sink), CHUNK_BYTES);
                },
                runtime.codecs());
        PageSink last = tries.get(tries.size() - 1);
        last.append(HEADER, header);
        last.finish();
        return new BroadcastBlob(group, tries.size());
    }

    @Nullable
    Object read(ApplicationRuntime runtime) throws IOException, ClassNotFoundException {
        if (attempt == 0) {
            return runtime.read(new Payload.Stored(BlockRef.blob(group))).get(0);
        }
        List<BlockRef> blob = List.of(BlockRef.blob(group, attempt));
        try (PageSource header = runtime.blocks().read(blob, HEADER);
                PageSource chunks = runtime.blocks().read(blob, STREAM)) {
            return StreamedGraphs.read(requireNonNull(header.next()), new Joined(chunks), runtime.codecs());
        }
    }

    private static final class Chunks extends OutputStream {
        private final PageSink sink;

        Chunks(PageSink sink) {
            this.sink = sink;
        }

        @Override
        public void write(int single) throws IOException {
            sink.append(STREAM, new byte[] {(byte) single});
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            for (long done = 0; done < length; done += CHUNK_BYTES) {
                sink.append(
                        STREAM,
                        Arrays.copyOfRange(
                                bytes, from + (int) done, from + (int) Math.min(length, done + CHUNK_BYTES)));
            }
        }
    }

    private static final class Joined extends InputStream {
        private final PageSource chunks;
        private ByteBuffer chunk = ByteBuffer.allocate(0);

        Joined(PageSource chunks) {
            this.chunks = chunks;
        }

        @Override
        public int read() throws IOException {
            return hasMore() ? chunk.get() & 0xFF : -1;
        }

        @Override
        public int read(byte[] target, int from, int length) throws IOException {
            if (!hasMore()) {
                return -1;
            }
            int count = Math.min(length, chunk.remaining());
            chunk.get(target, from, count);
            return count;
        }

        private boolean hasMore() throws IOException {
            byte[] next = chunk.hasRemaining() ? null : chunks.next();
            if (next != null) {
                chunk = ByteBuffer.wrap(next);
            }
            return chunk.hasRemaining();
        }
    }
}
