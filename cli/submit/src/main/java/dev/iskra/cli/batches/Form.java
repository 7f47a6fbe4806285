package dev.iskra.cli.batches;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.iskra.engine.blocks.Http;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A multipart form, whose files are read only as it is sent. */
public final class Form implements Http.Body {
    private static final byte[] LINE_END = "\r\n".getBytes(UTF_8);

    private final String boundary = UUID.randomUUID().toString();
    private final List<Part> parts = new ArrayList<>();

    /** {@code start} is the headers and any content that is not the file's. */
    private record Part(byte[] start, @Nullable Path file) {}

    public void addText(String field, String text) {
        parts.add(new Part((head(field, "") + text).getBytes(UTF_8), null));
    }

    public void addFile(String field, String name, Path file) {
        String encoded = URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("*", "%2A");
        parts.add(new Part(head(field, "; filename*=UTF-8''" + encoded).getBytes(UTF_8), file));
    }

    String contentType() {
        return "multipart/form-data; boundary=" + boundary;
    }

    @Override
    public long length() throws IOException {
        long length = end().length;
        for (Part part : parts) {
            length += part.start().length + (part.file() == null ? 0 : Files.size(part.file())) + LINE_END.length;
        }
        return length;
    }

    @Override
    public void writeTo(OutputStream target) throws IOException {
        for (Part part : parts) {
            target.write(part.start());
            if (part.file() != null) {
                Files.copy(part.file(), target);
            }
            target.write(LINE_END);
        }
        target.write(end());
    }

    private String head(String field, String more) {
        return "--" + boundary + "\r\nContent-Disposition: form-data; name=\"" + field + "\"" + more + "\r\n\r\n";
    }

    private byte[] end() {
        return ("--" + boundary + "--\r\n").getBytes(UTF_8);
    }
}
