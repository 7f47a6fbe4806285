package dev.iskra.engine.blocks;

import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Fetch;
import dev.iskra.protocol.Routes;
import dev.iskra.protocol.wire.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Blocks on block servers, reached directly by an executor and through the gateway by a driver. */
public final class RemoteBlocks implements Blocks {
    /** A writer holds this much at most, and no request stays open while a task computes. */
    private static final int PART_BYTES = 4 << 20;

    private final Http http;
    private final Directory directory;
    private final String application;

    /** Finds the server with an id, or one of its choice for {@link BlockRef#ANY_SERVER}. */
    public interface Directory {
        BlockServer find(String server) throws BlocksUnavailableException;
    }

    private record Answer(String server, InputStream body) {}

    public RemoteBlocks(Http http, Directory directory, String application) {
        this.http = http;
        this.directory = directory;
        this.application = application;
    }

    @Override
    public PageSink create(BlockRef block) {
        return new Upload(block);
    }

    @Override
    public PageSource read(List<BlockRef> blocks, int segment) {
        return new Download(blocks, segment);
    }

    @Override
    public long bytes(List<BlockRef> blocks, int segment) throws IOException {
        long bytes = 0;
        for (String id : blocks.stream().map(BlockRef::server).distinct().toList()) {
            try (InputStream answer = open("POST", id, "/size?segment=" + segment, request(blocks, id))
                    .body()) {
                bytes += ByteBuffer.wrap(answer.readAllBytes()).getLong();
            } catch (IOException e) {
                throw e instanceof BlocksUnavailableException ? e : new BlocksUnavailableException(id, e.toString(), e);
            }
        }
        return bytes;
    }

    private static Http.Body request(List<BlockRef> blocks, String server) {
        List<BlockRef> wanted = new ArrayList<>();
        for (BlockRef block : blocks) {
            if (block.server().equals(server)) {
                wanted.add(block);
            }
        }
        return Http.Body.of(Wire.encode(Fetch.class, new Fetch(wanted)));
    }

    /** Tries once more if the server's address has changed meanwhile, as it does when another takes over its blocks. */
    private Answer open(String method, String id, String rest, Http.Body body) throws BlocksUnavailableException {
        BlockServer server = directory.find(id);
        for (boolean first = true; ; first = false) {
            try {
                return new Answer(
                        server.id(),
                        http.open(
                                method,
                                server.url() + Routes.BLOCKS + "/" + server.id() + "/" + application + rest,
                                body));
            } catch (IOException e) {
                BlockServer now = first ? directory.find(id) : server;
                if (now.url().equals(server.url())) {
                    throw new BlocksUnavailableException(server.id(), e.toString(), e);
                }
                server = now;
            }
        }
    }

    private final class Upload implements PageSink, Http.Body {
        private final BlockRef block;
        private final List<Frame> frames = new ArrayList<>();
        private long bytes;
        private int part;

        Upload(BlockRef block) {
            this.block = block;
        }

        @Override
        public void append(int segment, byte[] page) throws IOException {
            frames.add(new Frame(segment, page));
            bytes += Frame.HEADER_BYTES + page.length;
            if (bytes >= PART_BYTES) {
                sendPart();
            }
        }

        @Override
        public void finish() throws IOException {
            if (part == 0 || !frames.isEmpty()) {
                sendPart();
            }
        }

        @Override
        public long length() {
            return bytes + Frame.HEADER_BYTES;
        }

        @Override
        public void writeTo(OutputStream target) throws IOException {
            Frame.writeAll(frames, target);
        }

        private void sendPart() throws IOException {
            String rest = "/" + block.group() + "/" + block.attempt() + "?part=" + part++;
            open("PUT", block.server(), rest, this).body().close();
            frames.clear();
            bytes = 0;
        }
    }

    /**
     * Asks each server once, and takes each block's pages from its server's answer. A server gives up on an answer that
     * a slow task leaves unread for long, so a broken one is asked for again from where it broke.
     */
    private final class Download implements PageSource {
        private final List<BlockRef> blocks;
        private final int segment;
        private final Map<String, Answer> answers = new HashMap<>();
        private int current;
        private int pagesOfCurrent;

        Download(List<BlockRef> blocks, int segment) {
            this.blocks = blocks;
            this.segment = segment;
        }

        @Override
        public byte @Nullable [] next() throws IOException {
            for (; current < blocks.size(); current++, pagesOfCurrent = 0) {
                Frame frame = nextFrame(blocks.get(current).server());
                if (!frame.isEnd()) {
                    pagesOfCurrent++;
                    return frame.page();
                }
            }
            close();
            return null;
        }

        private Frame nextFrame(String server) throws IOException {
            for (boolean first = true; ; first = false) {
                Answer answer = answerOf(server);
                try {
                    return Frame.read(answer.body());
                } catch (IOException e) {
                    if (!first || e instanceof InterruptedIOException) {
                        throw new BlocksUnavailableException(answer.server(), e.toString(), e);
                    }
                    answers.remove(server);
                    answer.body().close();
                }
            }
        }

        @Override
        public void close() throws IOException {
            for (Answer answer : answers.values()) {
                answer.body().close();
            }
            answers.clear();
        }

        private Answer answerOf(String id) throws BlocksUnavailableException {
            Answer answer = answers.get(id);
            if (answer == null) {
                Http.Body request = request(blocks.subList(current, blocks.size()), id);
                answer = open("POST", id, "?segment=" + segment + "&skip=" + pagesOfCurrent, request);
                answers.put(id, answer);
            }
            return answer;
        }
    }
}
