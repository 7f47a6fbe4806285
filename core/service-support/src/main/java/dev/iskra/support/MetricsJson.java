package dev.iskra.support;

import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.Metrics;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** Metrics as an object of those that are not zero, such as {@code {"runNanos": 1200}}. */
public final class MetricsJson {
    /** In the metrics' order. */
    private static final List<String> NAMES = Stream.of(Metric.values())
            .map(metric -> Pattern.compile("_(.)")
                    .matcher(metric.name().toLowerCase(Locale.ROOT))
                    .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT)))
            .toList();

    private MetricsJson() {}

    public static JacksonModule module() {
        return new SimpleModule()
                .addSerializer(Metrics.class, new Writer())
                .addDeserializer(Metrics.class, new Reader());
    }

    private static final class Writer extends ValueSerializer<Metrics> {
        @Override
        public void serialize(Metrics metrics, JsonGenerator json, SerializationContext context) {
            json.writeStartObject();
            for (int i = 0; i < Math.min(NAMES.size(), metrics.values().length); i++) {
                if (metrics.values()[i] != 0) {
                    json.writeNumberProperty(NAMES.get(i), metrics.values()[i]);
                }
            }
            json.writeEndObject();
        }
    }

    private static final class Reader extends ValueDeserializer<Metrics> {
        @Override
        public Metrics deserialize(JsonParser json, DeserializationContext context) {
            if (!json.hasToken(JsonToken.START_OBJECT)) {
                throw new IllegalArgumentException("Metrics must be an object");
            }
            long[] values = new long[NAMES.size()];
            for (String name = json.nextName(); name != null; name = json.nextName()) {
                json.nextToken();
                int known = NAMES.indexOf(name);
                if (known >= 0) {
                    values[known] = json.getLongValue();
                }
                json.skipChildren();
            }
            return new Metrics(values);
        }
    }
}
