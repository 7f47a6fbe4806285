package dev.iskra.gateway.drivers;

import dev.iskra.protocol.HighWaterMark;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Positioned;
import dev.iskra.protocol.Replies;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.support.Feeds;
import dev.iskra.support.Topics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.http.HttpStatus;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.listener.MessageListenerContainer;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/** Serves {@code iskra.replies} from a driver's cursor on: from memory, or from the broker if it is far behind. */
@Component
final class ReplyFeed implements SmartLifecycle {

    private static final Duration POLL_LIMIT = Duration.ofSeconds(5);
    private static final long TAIL_BYTES = 32L << 20;

    private final TopicPartition replies;
    private final Feeds feeds;
    private final ConsumerFactory<String, byte[]> consumers;
    private final Platform platform;
    private final BatchAnswers answers;
    private volatile @Nullable ReplyTail tail;
    private volatile @Nullable MessageListenerContainer listener;

    ReplyFeed(
            Feeds feeds,
            ConsumerFactory<String, byte[]> consumers,
            Platform platform,
            BatchAnswers answers,
            Topics topics) {
        replies = new TopicPartition(topics.replies(), 0);
        this.answers = answers;
        this.feeds = feeds;
        this.consumers = consumers;
        this.platform = platform;
    }

    @Override
    public void start() {
        long offset = feeds.endOf(replies);
        ReplyTail started = new ReplyTail(offset, TAIL_BYTES);
        HighWaterMark rosters = new HighWaterMark();
        listener = feeds.follow(replies, offset, record -> {
            started.add(record.key(), record.offset(), record.value());
            answers.deliver(record.key(), record.value());
            if (record.key().equals(Topics.GATEWAYS)) {
                for (Positioned message : Wire.unpack(Positioned.class, record.value())) {
                    if (rosters.advanceTo(message) && message.output() instanceof Output.ToGateways news) {
                        platform.update(news.roster());
                    }
                }
            }
        });
        tail = started;
    }

    @Override
    public void stop() {
        MessageListenerContainer stopping = listener;
        listener = null;
        if (stopping != null) {
            stopping.stop();
        }
    }

    @Override
    public boolean isRunning() {
        return listener != null;
    }

    /** Before the doors open, whose calls are answered through it. */
    @Override
    public int getPhase() {
        return 0;
    }

    long cursor() {
        return tail().end();
    }

    Replies poll(String application, long cursor) throws InterruptedException {
        ReplyTail.Found found = tail().await(application, cursor, POLL_LIMIT);
        if (found == null) {
            found = readFromBroker(application, cursor);
        }
        List<Positioned> messages = new ArrayList<>();
        for (byte[] record : found.records()) {
            messages.addAll(Wire.unpack(Positioned.class, record));
        }
        return new Replies(found.cursor(), messages, messages.isEmpty() && platform.isSchedulerAway());
    }

    private ReplyTail.Found readFromBroker(String application, long cursor) {
        Properties strict = new Properties();
        strict.setProperty(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "none");
        strict.setProperty(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, "50");
        try (Consumer<String, byte[]> consumer = consumers.createConsumer(null, null, null, strict)) {
            consumer.assign(List.of(replies));
            consumer.seek(replies, cursor);
            List<byte[]> records = new ArrayList<>();
            for (ConsumerRecord<String, byte[]> record : consumer.poll(POLL_LIMIT)) {
                if (application.equals(record.key())) {
                    records.add(record.value());
                }
            }
            return new ReplyTail.Found(consumer.position(replies), records);
        } catch (OffsetOutOfRangeException e) {
            // Skipping ahead would lose results.
            throw new ResponseStatusException(HttpStatus.GONE, "The broker no longer has this application's replies.");
        }
    }

    private ReplyTail tail() {
        ReplyTail started = tail;
        if (started == null) {
            throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, "The gateway is starting.");
        }
        return started;
    }
}
