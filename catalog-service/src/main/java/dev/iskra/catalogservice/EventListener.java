package dev.iskra.catalogservice;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Notice;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.support.EventJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.kafka.support.KafkaHeaders;
import org.springframework.messaging.Message;
import org.springframework.messaging.MessageHeaders;

/** Hands the readable events of each batch to the history. The batch's offsets are committed once this returns. */
final class EventListener {
    private static final Logger LOG = LoggerFactory.getLogger(EventListener.class);
    private static final Pattern APPLICATION_ID = Pattern.compile(ApplicationSpec.ID_PATTERN);

    private final HistoryWriter history;

    EventListener(HistoryWriter history) {
        this.history = history;
    }

    void onBatch(Message<List<Object>> batch) {
        List<Object> values = batch.getPayload();
        List<Event> events = new ArrayList<>(values.size());
        for (Object value : values) {
            try {
                for (String line : EventJson.linesOf((byte[]) value)) {
                    Notice notice = EventJson.read(line);
                    if (notice != null) {
                        events.add(checked(notice.event()));
                    }
                }
            } catch (RuntimeException e) {
                LOG.warn("Skipped an unreadable event: {}", e.toString());
            }
        }
        try {
            history.record(events, nextOffsets(batch.getHeaders()));
        } catch (RuntimeException e) {
            LOG.error(
                    "Cannot record {} events; they will be tried again: {}",
                    events.size(),
                    NestedExceptionUtils.getMostSpecificCause(e).toString());
            throw e;
        }
    }

    private static Map<Integer, Long> nextOffsets(MessageHeaders batch) {
        List<?> partitions = requireNonNull(batch.get(KafkaHeaders.RECEIVED_PARTITION, List.class));
        List<?> offsets = requireNonNull(batch.get(KafkaHeaders.OFFSET, List.class));
        Map<Integer, Long> next = new TreeMap<>();
        for (int i = 0; i < offsets.size(); i++) {
            next.put((Integer) partitions.get(i), (Long) offsets.get(i) + 1);
        }
        return next;
    }

    /** Refuses all that the database would, since a batch that fails there is retried for ever. */
    private static Event checked(Event event) {
        // JSON allows null anywhere; the wire form only where the event's declaration does.
        Wire.encode(Event.class, event);
        if (!APPLICATION_ID.matcher(event.application()).matches()) {
            throw new IllegalArgumentException("Its application's id does not match " + APPLICATION_ID);
        }
        return event;
    }
}
