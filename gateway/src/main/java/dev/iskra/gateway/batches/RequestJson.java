package dev.iskra.gateway.batches;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.cfg.MutableConfigOverride;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.TokenBuffer;

/** Reads requests strictly and within limits, and says what is wrong in the sender's terms. */
final class RequestJson {
    static final int MAX_BYTES = 128 << 10;
    private static final int MAX_DEPTH = 8;

    /** Scalars become text and back as needed, since Airflow sends either for the other. */
    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .withConfigOverride(List.class, RequestJson::emptyIfAbsent)
            .withConfigOverride(Map.class, RequestJson::emptyIfAbsent)
            .build();

    private RequestJson() {}

    static ObjectNode read(InputStream body) throws IOException {
        return read(body.readNBytes(MAX_BYTES + 1));
    }

    static ObjectNode read(byte[] bytes) {
        requireSmall(bytes.length);
        try (JsonParser parser = JSON.createParser(bytes);
                TokenBuffer tokens = TokenBuffer.forGeneration()) {
            // A number keeps its spelling, since the argument 1.10 is not 1.1.
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isNumeric()) {
                    tokens.writeString(parser.getString());
                } else {
                    tokens.copyCurrentEvent(parser);
                }
            }
            if (JSON.readTree(tokens) instanceof ObjectNode object) {
                return object;
            }
            throw Refusals.invalid("The request must be a JSON object.");
        } catch (StreamConstraintsException e) {
            throw Refusals.invalid("The request nests deeper than " + MAX_DEPTH
                    + " levels, or has a number or a name that is too long.");
        } catch (JacksonException e) {
            TokenStreamLocation place = e.getLocation();
            // What could not be read may be a secret, and the reason is published.
            throw Refusals.invalid("The request is not JSON: "
                    + e.getOriginalMessage()
                            .replaceFirst("token '.*?'", "token")
                            .replaceFirst(": enable `.*", "")
                    + (place == null ? "." : " (line " + place.getLineNr() + ", column " + place.getColumnNr() + ")."));
        }
    }

    static <T extends Record> T as(Class<T> type, ObjectNode json) {
        try {
            return JSON.treeToValue(json, type);
        } catch (UnrecognizedPropertyException e) {
            throw Refusals.invalid("There is no field '" + e.getPropertyName() + "'. The fields are "
                    + Stream.of(type.getRecordComponents())
                            .map(RecordComponent::getName)
                            .collect(Collectors.joining(", "))
                    + ".");
        } catch (JacksonException e) {
            String field = e.getPath().isEmpty() ? "" : e.getPath().get(0).getPropertyName();
            throw Refusals.invalid(field + " must be "
                    + Stream.of(type.getRecordComponents())
                            .filter(component -> component.getName().equals(field))
                            .map(component -> kindOf(component.getType()))
                            .findAny()
                            .orElse("something else")
                    + ".");
        }
    }

    static String write(Object value) {
        return JSON.writeValueAsString(value);
    }

    static void requireSmall(long bytes) {
        if (bytes > MAX_BYTES) {
            throw Refusals.tooLarge(
                    "A request may take " + MAX_BYTES + " bytes, besides its uploads. Put large inputs into a file.");
        }
    }

    private static void emptyIfAbsent(MutableConfigOverride type) {
        type.setNullHandling(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL));
    }

    private static String kindOf(Class<?> type) {
        if (type == List.class) {
            return "a list of strings";
        }
        if (type == Map.class) {
            return "an object whose values are strings";
        }
        return type == Integer.class ? "a whole number" : "a string";
    }
}
