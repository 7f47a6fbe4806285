package dev.iskra.schedulerservice;

import dev.iskra.engine.AllocationFile;
import dev.iskra.engine.Settings;
import dev.iskra.engine.files.FileStores;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Pool;
import dev.iskra.protocol.Positioned;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.scheduling.Scheduler;
import dev.iskra.support.Inbox;
import dev.iskra.support.InboxFormat;
import dev.iskra.support.Topics;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.kafka.listener.BatchMessageListener;
import org.springframework.kafka.listener.ConsumerAwareRebalanceListener;
import org.springframework.stereotype.Component;

/** While this replica has the inbox, feeds it to the scheduler. Recovery is the same loop, from the last snapshot. */
@Component
final class Leader implements BatchMessageListener<String, byte[]>, ConsumerAwareRebalanceListener {
    private static final Logger LOG = LoggerFactory.getLogger(Leader.class);
    private static final long SNAPSHOT_INTERVAL_NANOS = Duration.ofSeconds(30).toNanos();

    private final Snapshots snapshots;
    private final OutputPublisher publisher;
    private final Ticker ticker;
    private final Inbox inbox;
    private final List<Pool> pools;
    private final SchedulerMeters meters;

    // On the listener's thread only.
    private @Nullable Replica replica;
    private long snapshotNanos;

    Leader(
            Snapshots snapshots,
            OutputPublisher publisher,
            Ticker ticker,
            Inbox inbox,
            Topics topics,
            @Value("${iskra.scheduler.pools:}") String poolsFile,
            MeterRegistry metrics)
            throws IOException {
        this.inbox = inbox;
        try (FileStores files = new FileStores(new Settings(Map.of()), Leader.class.getClassLoader())) {
            pools = poolsFile.isBlank() ? List.of() : AllocationFile.read(poolsFile, files, true);
        }
        this.snapshots = snapshots;
        this.publisher = publisher;
        this.ticker = ticker;
        meters = new SchedulerMeters(ticker, topics, metrics);
    }

    @Override
    public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        for (TopicPartition log : partitions) {
            long nextOffset;
            try {
                replica = new Replica(snapshots::latest);
                nextOffset = replica.nextOffset();
            } catch (IOException | RuntimeException e) {
                throw Halt.because("the scheduler's snapshot cannot be restored", e);
            }
            consumer.seek(log, nextOffset);
            inbox.send(new Input.PoolsDefined(pools));
            snapshotNanos = System.nanoTime();
            ticker.start();
            LOG.info("Leading from offset {} of {}", nextOffset, log);
        }
    }

    @Override
    public void onPartitionsRevokedBeforeCommit(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        if (replica != null) {
            snapshot(replica);
        }
        onPartitionsLost(consumer, partitions);
    }

    @Override
    public void onPartitionsLost(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        ticker.stop();
        replica = null;
        meters.standBy();
    }

    @Override
    public void onMessage(List<ConsumerRecord<String, byte[]>> records) {
        Replica current = replica;
        if (current == null) {
            return;
        }
        List<Positioned> outputs = new ArrayList<>();
        for (ConsumerRecord<String, byte[]> record : records) {
            int index = 0;
            for (Output output : apply(current, record)) {
                outputs.add(new Positioned(record.offset(), index++, output));
            }
        }
        publisher.publish(outputs);
        if (System.nanoTime() - snapshotNanos > SNAPSHOT_INTERVAL_NANOS) {
            snapshot(current);
        }
    }

    private List<Output> apply(Replica current, ConsumerRecord<String, byte[]> record) {
        try {
            if (!current.advanceTo(record.offset())) {
                ticker.consumed(); // It may be the tick that the next waits for.
                return List.of();
            }
        } catch (IOException | RuntimeException e) {
            throw Halt.because("the inbox was trimmed past this scheduler, and no later snapshot can be restored", e);
        }
        return step(current.scheduler(), record);
    }

    private List<Output> step(Scheduler current, ConsumerRecord<String, byte[]> record) {
        if (record.value() != null && Wire.isOfAnotherVersion(record.value())) {
            // Were it skipped, the next snapshots would lack it, and trim it away.
            throw Halt.because(
                    "record " + record.offset() + " of the inbox cannot be read",
                    InboxFormat.refusal(record.topic(), record.value()));
        }
        try {
            List<Input> inputs = Wire.unpack(Input.class, record.value());
            meters.read(record, inputs.size());
            if (!inputs.isEmpty() && inputs.get(0) instanceof Input.Tick) {
                ticker.consumed();
                meters.observe(current);
            }
            return current.step(inputs, record.timestamp());
        } catch (RuntimeException e) {
            // It would throw at every replay too, so stopping would stop the platform for good.
            LOG.error("Skipped record {} of the inbox", record.offset(), e);
            return List.of();
        }
    }

    /** Replay starts after a snapshot, so every earlier output must be with the broker first. */
    private void snapshot(Replica current) {
        snapshotNanos = System.nanoTime();
        try {
            if (publisher.awaitAcknowledged()) {
                snapshots.save(current.save());
            }
        } catch (IOException | RuntimeException e) {
            LOG.warn("Cannot save a snapshot; the inbox is kept until one succeeds", e);
        }
    }
}
