package dev.iskra.support;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.HighWaterMark;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Positioned;
import dev.iskra.protocol.wire.Wire;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.listener.BatchMessageListener;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.kafka.listener.MessageListenerContainer;
import org.springframework.kafka.support.TopicPartitionOffset;

/** Reads the scheduler's outputs. Readers assign themselves a partition, and join no consumer group. */
public final class Feeds {
    private static final Logger LOG = LoggerFactory.getLogger(Feeds.class);

    private final ConsumerFactory<String, byte[]> consumers;

    private final Topics topics;
    private final MeterRegistry metrics;

    Feeds(ConsumerFactory<String, byte[]> consumers, Topics topics, MeterRegistry metrics) {
        this.topics = topics;
        this.metrics = metrics;
        this.consumers = consumers;
    }

    /** The offset of the partition's next record. */
    public long endOf(TopicPartition partition) {
        try (Consumer<String, byte[]> consumer = consumers.createConsumer()) {
            return requireNonNull(consumer.endOffsets(List.of(partition)).get(partition));
        }
    }

    /** Hands over each record from the offset on, on one thread, until the container is stopped. */
    public MessageListenerContainer follow(
            TopicPartition partition, long offset, java.util.function.Consumer<ConsumerRecord<String, byte[]>> reader) {
        ContainerProperties properties =
                new ContainerProperties(new TopicPartitionOffset(partition.topic(), partition.partition(), offset));
        Delivery delivery = new Delivery(partition.topic(), metrics);
        properties.setAckMode(ContainerProperties.AckMode.MANUAL);
        properties.setMessageListener((BatchMessageListener<String, byte[]>) records -> {
            for (ConsumerRecord<String, byte[]> record : records) {
                delivery.record(record);
                try {
                    reader.accept(record);
                } catch (RuntimeException e) {
                    LOG.error("Skipped record {} of {}", record.offset(), partition, e);
                }
            }
        });
        KafkaMessageListenerContainer<String, byte[]> container =
                new KafkaMessageListenerContainer<>(consumers, properties);
        container.setBeanName(partition.topic());
        container.start();
        return container;
    }

    /** Hands over a worker's orders, each once. Any that the scheduler gives after this returns will come. */
    public MessageListenerContainer followOrders(String worker, java.util.function.Consumer<Order> reader) {
        TopicPartition lane = new TopicPartition(topics.tasks(), Topics.laneOf(worker));
        HighWaterMark seen = new HighWaterMark();
        return follow(lane, endOf(lane), record -> {
            if (worker.equals(record.key())) {
                for (Positioned message : Wire.unpack(Positioned.class, record.value())) {
                    if (seen.advanceTo(message) && message.output() instanceof Output.ToWorker toWorker) {
                        reader.accept(toWorker.order());
                    }
                }
            }
        });
    }
}
