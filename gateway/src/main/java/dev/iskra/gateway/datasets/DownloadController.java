package dev.iskra.gateway.datasets;

import dev.iskra.engine.datasets.DatasetAddress;
import dev.iskra.engine.datasets.DatasetStore;
import dev.iskra.support.DurableStore;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Streams a version's files. If one goes missing on the way, the connection breaks, so that no part passes for the whole. */
@RestController
@RequestMapping(DatasetController.PATH + "/{name}/versions/{version}")
final class DownloadController {
    private static final int BUFFER_BYTES = 64 << 10;

    private final DatasetStore store;

    DownloadController(DurableStore store) {
        this.store = store.datasets();
    }

    @GetMapping("/download")
    void archive(
            @PathVariable String name, @PathVariable String version, HttpMethod method, HttpServletResponse response)
            throws IOException {
        DatasetAddress pinned = store.pin(DatasetController.addressOf(name, version));
        List<DatasetStore.Content> contents = store.contents(pinned);
        attach(name + "-" + pinned.version() + ".zip", "application/zip", response);
        if (method.equals(HttpMethod.HEAD)) {
            return;
        }
        // Closed only after a success, since that writes the end of a valid archive.
        ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(response.getOutputStream(), BUFFER_BYTES));
        // Deflating would be slower than the network. A save can compress its files.
        zip.setLevel(Deflater.NO_COMPRESSION);
        for (DatasetStore.Content content : contents) {
            zip.putNextEntry(new ZipEntry(content.path()));
            copy(new DatasetAddress(name, pinned.version(), "/" + content.path()), zip);
        }
        zip.close();
    }

    @GetMapping("/files/{*path}")
    void file(
            @PathVariable String name,
            @PathVariable String version,
            @PathVariable String path,
            HttpMethod method,
            HttpServletResponse response)
            throws IOException {
        DatasetAddress file = store.pin(new DatasetAddress(name, DatasetAddress.versionOf(version), path));
        DatasetStore.Content content = store.content(file);
        if (content == null) {
            throw new ResponseStatusException(HttpStatus.NOT_FOUND, "There is no file " + file + ".");
        }
        attach(path.substring(path.lastIndexOf('/') + 1), MediaType.APPLICATION_OCTET_STREAM_VALUE, response);
        response.setContentLengthLong(content.bytes());
        if (!method.equals(HttpMethod.HEAD)) {
            copy(file, response.getOutputStream());
        }
    }

    private void copy(DatasetAddress file, OutputStream target) throws IOException {
        try (InputStream content = store.open(file)) {
            content.transferTo(target);
        }
    }

    private static void attach(String fileName, String type, HttpServletResponse response) {
        response.setContentType(type);
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment()
                        .filename(fileName, StandardCharsets.UTF_8)
                        .build()
                        .toString());
    }
}
