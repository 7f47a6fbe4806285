package dev.iskra.support;

import java.time.Duration;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaAdmin;

/** The platform's Kafka topics. Whichever service starts first creates them. */
public final class Topics {
    /** Packed {@link Input}s, in one partition: the scheduler's log. */
    public static final String INBOX = "iskra.inbox";

    /** Packed {@link Positioned} orders, keyed by the worker that they are for. */
    public static final String TASKS = "iskra.tasks";

    /** Packed {@link Positioned} replies, in one partition, keyed by application or {@link #GATEWAYS}. */
    public static final String REPLIES = "iskra.replies";

    /** See {@link EventJson}. Keyed by application. */
    public static final String EVENTS = "iskra.events";

    /** Requests for batches, as JSON. One partition, so that they start in the order of their sending. */
    public static final String SUBMISSIONS = "iskra.submissions";

    /** The records of {@link #SUBMISSIONS} that made no batch, each with the reason. */
    public static final String REFUSED_SUBMISSIONS = "iskra.submissions.dlq";

    /** No application's id has an asterisk. */
    public static final String GATEWAYS = "*";

    public static final int MAX_RECORD_BYTES = 512 * 1024;

    /** Fixed, so that workers come and go without a rebalance. */
    private static final int LANES = 16;

    private static final int EVENT_PARTITIONS = 4;
    private static final long SEGMENT_BYTES = 16L << 20;

    private Topics() {}

    /** The partition of {@link #TASKS} that has a worker's orders. */
    public static int laneOf(String worker) {
        return Math.floorMod(worker.hashCode(), LANES);
    }

    static KafkaAdmin.NewTopics definitions() {
        return new KafkaAdmin.NewTopics(
                // Trimmed by the scheduler behind its snapshots, never by age or size.
                topic(INBOX, 1, -1, -1),
                topic(TASKS, LANES, Duration.ofHours(1).toMillis(), 128L << 20),
                topic(REPLIES, 1, Duration.ofHours(1).toMillis(), 1L << 30),
                topic(SUBMISSIONS, 1, Duration.ofDays(7).toMillis(), 1L << 30),
                topic(REFUSED_SUBMISSIONS, 1, Duration.ofDays(7).toMillis(), 256L << 20),
                topic(EVENTS, EVENT_PARTITIONS, Duration.ofDays(7).toMillis(), 256L << 20));
    }

    private static NewTopic topic(String name, int partitions, long retentionMillis, long bytesPerPartition) {
        return TopicBuilder.name(name)
                .partitions(partitions)
                .config(TopicConfig.RETENTION_MS_CONFIG, Long.toString(retentionMillis))
                .config(TopicConfig.RETENTION_BYTES_CONFIG, Long.toString(bytesPerPartition))
                .config(TopicConfig.SEGMENT_BYTES_CONFIG, Long.toString(SEGMENT_BYTES))
                .build();
    }
}
