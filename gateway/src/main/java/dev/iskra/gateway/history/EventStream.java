package dev.iskra.gateway.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.batches.BatchEvent;
import dev.iskra.support.EventJson;
import dev.iskra.support.Topics;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/**
 * Serves the events topic as server-sent events. Each reader has a consumer of its own, so a slow one only falls behind,
 * and nobody pays while nobody reads. An event's id is the next offset of each partition, which any replica can go on from.
 */
@RestController
final class EventStream {
    private static final int MAX_READERS = 100;
    private static final Duration POLL_LIMIT = Duration.ofMillis(500);
    private static final Duration BROKER_TIMEOUT = Duration.ofSeconds(10);

    private static final List<String> TYPES = Stream.<Class<?>>of(Event.class, BatchEvent.class)
            .flatMap(family -> Arrays.stream(family.getPermittedSubclasses()))
            .map(kind -> kind.getSimpleName())
            .toList();

    /** Keeps proxies from closing a quiet stream, and finds readers that have gone. */
    private static final long KEEP_ALIVE_NANOS = Duration.ofSeconds(5).toNanos();

    private final ConsumerFactory<String, byte[]> consumers;
    private final Topics topics;
    private final Semaphore seats = new Semaphore(MAX_READERS);
    private volatile boolean closing;

    EventStream(ConsumerFactory<String, byte[]> consumers, Topics topics) {
        this.topics = topics;
        this.consumers = consumers;
    }

    @GetMapping("/api/v1/events")
    void stream(
            @RequestParam(defaultValue = "") String application,
            @RequestParam(defaultValue = "") List<String> type,
            @RequestParam(defaultValue = "false") boolean replay,
            @RequestHeader(name = "Last-Event-ID", defaultValue = "") String lastId,
            HttpMethod method,
            HttpServletResponse response) {
        for (String name : type) {
            if (!TYPES.contains(name)) {
                throw new ResponseStatusException(
                        HttpStatus.BAD_REQUEST, "A type is '" + name + "'; it must be one of " + TYPES + ".");
            }
        }
        // Nothing is written for HEAD, so nothing would ever show that its reader has gone.
        if (method.equals(HttpMethod.HEAD)) {
            response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
            return;
        }
        if (!seats.tryAcquire()) {
            throw new ResponseStatusException(
                    HttpStatus.SERVICE_UNAVAILABLE, "This gateway has " + MAX_READERS + " readers of events already.");
        }
        // The type comes first in each line.
        List<String> starts =
                type.stream().map(name -> "{\"type\":\"" + name + "\"").toList();
        try (Consumer<String, byte[]> consumer = consumers.createConsumer()) {
            long[] next = seek(consumer, lastId, replay);
            response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
            response.setHeader("X-Accel-Buffering", "no");
            follow(
                    consumer,
                    next,
                    application,
                    line -> starts.isEmpty() || starts.stream().anyMatch(line::startsWith),
                    new OutputStreamWriter(response.getOutputStream(), UTF_8));
        } catch (IOException e) {
            // The reader has gone.
        } catch (KafkaException e) {
            if (!response.isCommitted()) {
                throw new ResponseStatusException(
                        HttpStatus.SERVICE_UNAVAILABLE, "The Kafka broker is not answering.", e);
            }
        } finally {
            seats.release();
        }
    }

    @EventListener(ContextClosedEvent.class)
    void endStreams() {
        closing = true;
    }

    private void follow(
            Consumer<String, byte[]> consumer, long[] next, String application, Predicate<String> wanted, Writer target)
            throws IOException {
        // Once a reader has this, it misses nothing.
        target.write(idOf(next) + "\n");
        target.flush();
        for (long flushed = System.nanoTime(); !closing; ) {
            boolean wrote = false;
            for (ConsumerRecord<String, byte[]> record : consumer.poll(POLL_LIMIT)) {
                next[record.partition()] = record.offset() + 1;
                if (record.value() != null && (application.isEmpty() || application.equals(record.key()))) {
                    List<String> lines = EventJson.linesOf(record.value()).stream()
                            .filter(wanted)
                            .toList();
                    for (int i = 0; i < lines.size(); i++) {
                        target.write((i == lines.size() - 1 ? idOf(next) : "") + "data: " + lines.get(i) + "\n\n");
                        wrote = true;
                    }
                }
            }
            if (wrote || System.nanoTime() - flushed > KEEP_ALIVE_NANOS) {
                target.write(wrote ? "" : idOf(next) + "\n");
                target.flush();
                flushed = System.nanoTime();
            }
        }
    }

    /** Returns the offset at which each partition starts. */
    private long[] seek(Consumer<String, byte[]> consumer, String lastId, boolean replay) {
        List<TopicPartition> partitions = IntStream.range(
                        0,
                        consumer.partitionsFor(topics.events(), BROKER_TIMEOUT).size())
                .mapToObj(partition -> new TopicPartition(topics.events(), partition))
                .toList();
        consumer.assign(partitions);
        if (!lastId.isEmpty()) {
            if (!lastId.matches("\\d{1,18}(\\.\\d{1,18}){" + (partitions.size() - 1) + "}")) {
                throw new ResponseStatusException(HttpStatus.BAD_REQUEST, "Last-Event-ID is no id of this stream.");
            }
            String[] offsets = lastId.split("\\.", -1);
            partitions.forEach(partition -> consumer.seek(partition, Long.parseLong(offsets[partition.partition()])));
        } else if (replay) {
            consumer.seekToBeginning(partitions);
        } else {
            consumer.seekToEnd(partitions);
        }
        return partitions.stream()
                .mapToLong(partition -> consumer.position(partition, BROKER_TIMEOUT))
                .toArray();
    }

    private static String idOf(long[] next) {
        return Arrays.stream(next).mapToObj(Long::toString).collect(Collectors.joining(".", "id: ", "\n"));
    }
}
