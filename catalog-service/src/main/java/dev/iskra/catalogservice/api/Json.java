package dev.iskra.catalogservice.api;

import static java.util.Objects.requireNonNullElse;

import dev.iskra.protocol.events.Accumulated;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Builds Spark's JSON, which leaves out what is absent. */
final class Json {
    private Json() {}

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static ObjectNode putAny(ObjectNode json, String name, @Nullable Object value) {
        return value == null ? json : json.putPOJO(name, value);
    }

    static ObjectNode putTime(ObjectNode json, String name, @Nullable Long epochMillis) {
        return epochMillis == null ? json : json.put(name, SparkTime.of(epochMillis));
    }

    /** Makes the objects on the way to a member such as {@code inputMetrics.bytesRead}. */
    static void putAt(ObjectNode json, String path, JsonNode value) {
        int dot = path.indexOf('.');
        (dot < 0 ? json : json.withObjectProperty(path.substring(0, dot))).set(path.substring(dot + 1), value);
    }

    /** At each quantile the value that Spark picks. There must be a value, and the array gets sorted. */
    static ArrayNode quantilesOf(long[] values, List<Double> quantiles) {
        Arrays.sort(values);
        ArrayNode picked = JsonNodeFactory.instance.arrayNode();
        quantiles.forEach(quantile ->
                picked.add((double) values[(int) Math.min(values.length - 1, quantile * values.length)]));
        return picked;
    }

    static List<ObjectNode> accumulators(Collection<Accumulated> accumulators, boolean withUpdates) {
        return accumulators.stream()
                .map(each -> putAny(
                                object().put("id", each.id()).put("name", each.name()),
                                "update",
                                withUpdates ? each.update() : null)
                        .put("value", requireNonNullElse(each.total(), "")))
                .toList();
    }
}
