package dev.iskra.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Format;
import dev.iskra.protocol.batches.BatchEvent;
import dev.iskra.protocol.events.Notice;
import dev.iskra.protocol.wire.Wire;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The public form of an event: one line of JSON with its {@code type}, the format's {@code version} and its components.
 * A record of {@link Topics#events} holds one or more lines.
 */
public final class EventJson {
    private static final JsonMapper JSON = JsonMapper.builder()
            .addModule(MetricsJson.module())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();
    private static final Map<String, Class<?>> TYPES = Stream.of(Event.class.getPermittedSubclasses())
            .collect(Collectors.toUnmodifiableMap(Class::getSimpleName, type -> type));

    @JsonPropertyOrder({"type", "version", "offset", "index"})
    private record OfApplication(
            String type,
            int version,
            long offset,
            int index,
            @JsonUnwrapped Event event) {}

    @JsonPropertyOrder({"type", "version"})
    private record OfBatch(
            String type, int version, @JsonUnwrapped BatchEvent event) {}

    private record Head(
            String type,
            int version,
            @Nullable Long offset,
            @Nullable Integer index) {}

    private EventJson() {}

    public static byte[] write(BatchEvent event) {
        return JSON.writeValueAsBytes(new OfBatch(event.getClass().getSimpleName(), Format.EVENTS.version(), event));
    }

    public static byte[] write(Notice notice) {
        Event event = notice.event();
        return JSON.writeValueAsBytes(new OfApplication(
                event.getClass().getSimpleName(), Format.EVENTS.version(), notice.offset(), notice.index(), event));
    }

    /** Writes one application's events, in order, into as few records as their size allows. */
    public static List<byte[]> pack(List<Notice> notices) {
        List<byte[]> records = new ArrayList<>();
        ByteArrayOutputStream record = new ByteArrayOutputStream();
        for (Notice notice : notices) {
            byte[] line = write(notice);
            if (line.length >= Topics.MAX_RECORD_BYTES) {
                // Iskra's drivers send nothing that comes to this.
                LoggerFactory.getLogger(EventJson.class)
                        .warn(
                                "Dropped an event of {} that takes {} bytes",
                                notice.event().application(),
                                line.length);
                continue;
            }
            if (record.size() > 0 && record.size() + line.length >= Wire.RECORD_BYTES) {
                records.add(record.toByteArray());
                record.reset();
            }
            record.writeBytes(line);
            record.write('\n');
        }
        if (record.size() > 0) {
            records.add(record.toByteArray());
        }
        return records;
    }

    public static List<String> linesOf(byte[] record) {
        return new String(record, UTF_8).lines().toList();
    }

    /** Null for an event that is no application's. Throws {@link Format#refusal} for an event of another version,
     * and some other unchecked exception for a line that is no event. */
    public static @Nullable Notice read(String line) {
        Head head = JSON.readValue(line, Head.class);
        if (head.version() < 1) {
            throw new IllegalArgumentException("The event's version is " + head.version());
        }
        if (head.version() != Format.EVENTS.version()) {
            throw Format.EVENTS.refusal(
                    "An event", head.version(), "Run the Iskra that wrote it, or delete the events topic.");
        }
        Class<?> type = TYPES.get(head.type());
        return type == null
                ? null
                : new Notice(requireNonNull(head.offset(), "offset"), requireNonNull(head.index(), "index"), (Event)
                        JSON.readValue(line, type));
    }
}
