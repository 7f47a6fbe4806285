package dev.iskra.support;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.batches.BatchEvent;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The public form of an event: its components, its {@code type} and the format's {@code version}. */
public final class EventJson {
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .build();

    private EventJson() {}

    public static byte[] write(Event event) {
        return writeAny(event);
    }

    public static byte[] write(BatchEvent event) {
        return writeAny(event);
    }

    private static byte[] writeAny(Object event) {
        ObjectNode json = JSON.createObjectNode()
                .put("type", event.getClass().getSimpleName())
                .put("version", Event.VERSION);
        return JSON.writeValueAsBytes(json.setAll(JSON.<ObjectNode>valueToTree(event)));
    }

    /** Throws an unchecked exception for bytes that are no event of this version. */
    public static Event read(byte[] bytes) {
        JsonNode json = JSON.readTree(bytes);
        String type = json.path("type").asString("");
        for (Class<?> known : Event.class.getPermittedSubclasses()) {
            if (known.getSimpleName().equals(type) && json.path("version").asInt(0) == Event.VERSION) {
                return JSON.treeToValue(json, known.asSubclass(Event.class));
            }
        }
        throw new IllegalArgumentException("No event of version " + json.path("version") + " is called '" + type + "'");
    }
}
