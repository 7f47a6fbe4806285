package dev.iskra.driver.events;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** One JSON object on a line, written by chained calls. */
final class JsonLine {
    private static final JsonFactory JSON = new JsonFactory();

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final JsonGenerator json =
            JSON.createGenerator(ObjectWriteContext.empty(), bytes).writeStartObject();

    JsonLine put(String name, long value) {
        json.writeNumberProperty(name, value);
        return this;
    }

    JsonLine put(String name, boolean value) {
        json.writeBooleanProperty(name, value);
        return this;
    }

    /** Null leaves it out. */
    JsonLine put(String name, @Nullable String value) {
        if (value != null) {
            json.writeStringProperty(name, value);
        }
        return this;
    }

    JsonLine put(String name, int[] values) {
        json.writeName(name).writeArray(values, 0, values.length);
        return this;
    }

    JsonLine put(String name, Map<String, String> values) {
        open(name);
        values.forEach(json::writeStringProperty);
        return close();
    }

    /** An array with an object for each item, whose members {@code members} puts. */
    <T> JsonLine put(String name, List<T> items, Consumer<T> members) {
        json.writeArrayPropertyStart(name);
        for (T item : items) {
            json.writeStartObject();
            members.accept(item);
            json.writeEndObject();
        }
        json.writeEndArray();
        return this;
    }

    JsonLine putNone(String name) {
        return put(name, new int[0]);
    }

    /** Starts a member that is an object. */
    JsonLine open(String name) {
        json.writeObjectPropertyStart(name);
        return this;
    }

    JsonLine close() {
        json.writeEndObject();
        return this;
    }

    ByteArrayOutputStream finish() {
        json.writeEndObject().writeRaw('\n').close();
        return bytes;
    }
}
