package dev.iskra.support;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Measures how long a topic's records take from their writer to this reader, by the two machines' clocks. */
public final class Delivery {
    private final Timer timer;

    public Delivery(String topic, MeterRegistry metrics) {
        timer = Timer.builder("iskra.kafka.delivery")
                // Without the platform's prefix, so that one dashboard fits all.
                .tag("topic", topic.substring(topic.lastIndexOf('.') + 1))
                .serviceLevelObjectives(Buckets.upTo(Duration.ofSeconds(30)))
                .register(metrics);
    }

    public void record(ConsumerRecord<?, ?> record) {
        timer.record(Math.max(0, System.currentTimeMillis() - record.timestamp()), TimeUnit.MILLISECONDS);
    }
}
