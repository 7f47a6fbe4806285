package dev.iskra.blockservice;

import dev.iskra.engine.blocks.BlockStore;
import dev.iskra.engine.blocks.Frame;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.blocks.StoredBlock;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Fetch;
import dev.iskra.protocol.Routes;
import dev.iskra.protocol.wire.Wire;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** See {@link Routes#BLOCKS}. */
@RestController
@RequestMapping(Routes.BLOCKS + "/{server}/{application:" + ApplicationSpec.ID_PATTERN + "}")
final class BlockController {
    private final BlockStore store;
    private final Blobs blobs;
    private final String id;
    private final Counter served;

    BlockController(BlockStore store, Blobs blobs, Membership membership, MeterRegistry metrics) {
        this.store = store;
        this.blobs = blobs;
        id = membership.id();
        served = Counter.builder("iskra.blocks.served").baseUnit("bytes").register(metrics);
    }

    @PutMapping("/{group}/{attempt}")
    void addPart(
            @PathVariable String server,
            @PathVariable String application,
            @PathVariable int group,
            @PathVariable long attempt,
            @RequestParam int part,
            InputStream body)
            throws IOException {
        List<Frame> frames = Frame.readAll(new BufferedInputStream(body));
        if (BlockRef.isBlob(group)) {
            blobs.addPart(application, BlockRef.blob(group, attempt), part, frames);
        } else if (!server.equals(id)) {
            throw new ResponseStatusException(HttpStatus.GONE, "Block server " + id + " has this address now.");
        } else if (!store.addPart(application, new BlockRef(id, group, attempt), part, frames)) {
            throw new ResponseStatusException(HttpStatus.CONFLICT, "A part before part " + part + " is missing.");
        }
    }

    @PostMapping("/size")
    byte[] size(@PathVariable String application, @RequestParam int segment, @RequestBody byte[] body)
            throws IOException {
        long bytes = find(application, body).stream()
                .mapToLong(block -> block.framedBytes(segment, 0))
                .sum();
        return ByteBuffer.allocate(Long.BYTES).putLong(bytes).array();
    }

    /** Leaves out the first {@code skip} pages of the first block. */
    @PostMapping
    void fetch(
            @PathVariable String application,
            @RequestParam int segment,
            @RequestParam int skip,
            @RequestBody byte[] body,
            HttpServletResponse response)
            throws IOException {
        List<StoredBlock> blocks = find(application, body);
        long bytes = 0;
        for (int i = 0; i < blocks.size(); i++) {
            bytes += blocks.get(i).framedBytes(segment, i == 0 ? skip : 0) + Frame.HEADER_BYTES;
        }
        // A known length spares both sides the chunked encoding.
        response.setContentLengthLong(bytes);
        response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
        OutputStream target = new BufferedOutputStream(response.getOutputStream());
        for (int i = 0; i < blocks.size(); i++) {
            try (PageSource pages = blocks.get(i).read(segment, i == 0 ? skip : 0)) {
                for (byte[] page = pages.next(); page != null; page = pages.next()) {
                    new Frame(segment, page).write(target);
                }
            }
            Frame.END.write(target);
        }
        target.flush();
        served.increment((double) bytes);
    }

    /** The cause, a full disk say, is for the job's owner to read. */
    @ExceptionHandler
    ProblemDetail failed(IOException failure, HttpServletResponse response) throws IOException {
        if (response.isCommitted()) {
            throw failure;
        }
        response.reset();
        return ProblemDetail.forStatusAndDetail(HttpStatus.INTERNAL_SERVER_ERROR, failure.toString());
    }

    private List<StoredBlock> find(String application, byte[] fetch) throws IOException {
        List<StoredBlock> blocks = new ArrayList<>();
        for (BlockRef name : Wire.decode(Fetch.class, fetch).blocks()) {
            StoredBlock block =
                    name.server().equals(id) ? store.find(application, name) : blobs.find(application, name);
            if (block == null) {
                throw new ResponseStatusException(HttpStatus.NOT_FOUND, "There is no " + name + " here.");
            }
            blocks.add(block);
        }
        return blocks;
    }
}
