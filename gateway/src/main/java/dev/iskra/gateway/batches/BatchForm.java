package dev.iskra.gateway.batches;

import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A request that came as {@code multipart/form-data}. */
record BatchForm(BatchRequest request, List<Uploads.Upload> uploads) {
    private static final String JSON_PART = "request";
    private static final Set<String> UPLOADABLE = Set.of("jar", "jars", "files", "archives");
    private static final Set<String> LISTS = Set.of("args", "jars", "files", "archives");
    private static final Set<String> MAPS = Set.of("conf", "env");

    static BatchForm of(Collection<Part> parts) throws IOException {
        List<Uploads.Upload> uploads = new ArrayList<>();
        List<Part> texts = new ArrayList<>();
        for (Part part : parts) {
            String name = part.getSubmittedFileName();
            if (name == null || part.getName().equals(JSON_PART)) {
                texts.add(part);
            } else if (!UPLOADABLE.contains(part.getName())) {
                throw Refusals.invalid("'" + part.getName() + "' takes no upload; jar, jars, files and archives do.");
            } else if (!name.isEmpty()) { // A browser sends a chooser that was left empty too.
                uploads.add(new Uploads.Upload(
                        part.getName(), name.substring(name.lastIndexOf('/') + 1), part::getInputStream));
            }
        }
        RequestJson.requireSmall(texts.stream()
                .mapToLong(part -> part.getSize() + part.getName().length())
                .sum());
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        texts.sort(Comparator.comparing(part -> !part.getName().equals(JSON_PART)));
        for (Part part : texts) {
            try (InputStream content = part.getInputStream()) {
                add(json, part.getName(), content.readAllBytes());
            }
        }
        return new BatchForm(BatchRequest.from(json), uploads);
    }

    private static void add(ObjectNode json, String field, byte[] content) {
        if (field.equals(JSON_PART)) {
            json.setAll(RequestJson.read(content));
            BatchRequest.from(json); // So that the other parts find lists and objects to add to.
            return;
        }
        String text;
        try {
            text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(content))
                    .toString();
        } catch (CharacterCodingException e) {
            throw Refusals.invalid(field + " is not UTF-8 text. An upload needs a file name.");
        }
        if (LISTS.contains(field)) {
            json.withArrayProperty(field).add(text);
        } else if (MAPS.contains(field)) {
            String[] setting = text.split("=", 2);
            if (setting.length < 2) {
                throw Refusals.invalid("Each " + field + " must be KEY=VALUE.");
            }
            json.withObjectProperty(field).put(setting[0], setting[1]);
        } else if (json.replace(field, json.stringNode(text)) != null) {
            throw Refusals.invalid(field + " is given twice.");
        }
    }
}
