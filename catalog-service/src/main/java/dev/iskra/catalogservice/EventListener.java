package dev.iskra.catalogservice;

import static java.util.Objects.requireNonNull;

import dev.iskra.catalogservice.history.HistoryWriter;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Format;
import dev.iskra.protocol.events.Notice;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.support.EventJson;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    private static final Pattern ID = Pattern.compile(ApplicationSpec.ID_PATTERN);

    private final HistoryWriter history;

    /** The ids that have passed, since most events repeat them. */
    private final Set<String> goodIds = new HashSet<>();

    EventListener(HistoryWriter history) {
        this.history = history;
    }

    synchronized void onBatch(Message<List<Object>> batch) {
        goodIds.clear();
        List<Notice> notices = new ArrayList<>();
        for (Object value : batch.getPayload()) {
            for (String line : value instanceof byte[] record ? EventJson.linesOf(record) : List.<String>of()) {
                try {
                    Notice notice = EventJson.read(line);
                    if (notice != null) {
                        check(notice.event());
                        notices.add(notice);
                    }
                } catch (RuntimeException e) {
                    if (Format.isRefusal(e)) {
                        // The bookmarks stay before it, for a catalog that can read it.
                        LOG.error("The history waits: {}", e.getMessage());
                        throw e;
                    }
                    LOG.warn("Skipped an unreadable event: {}", e.toString());
                }
            }
        }
        try {
            history.record(notices, nextOffsets(batch.getHeaders()));
        } catch (RuntimeException e) {
            LOG.error(
                    "Cannot record {} events; they will be tried again: {}",
                    notices.size(),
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
    private void check(Event event) {
        // JSON allows null anywhere; the wire form only where the event's declaration does.
        Wire.encode(Event.class, event);
        checkId(event.application());
        if (event instanceof Event.OfTask ofTask) {
            checkId(ofTask.task().executor());
        } else if (event instanceof Event.ExecutorAdded added) {
            checkId(added.executor());
        } else if (event instanceof Event.ExecutorRemoved removed) {
            checkId(removed.executor());
        } else if (event instanceof Event.BlocksChanged changes) {
            checkId(changes.executor());
        }
    }

    private void checkId(String id) {
        if (!goodIds.contains(id) && !ID.matcher(id).matches()) {
            throw new IllegalArgumentException("An id in it does not match " + ID);
        }
        goodIds.add(id);
    }
}
