package dev.iskra.catalogservice.history;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.support.TopicPartitionOffset;
import org.springframework.stereotype.Component;

/**
 * How far the database has read each partition, written with the rows themselves. The group's offsets are not enough:
 * a killed H2 may reopen a few commits back even after a checkpoint, and any database may come from a backup.
 */
@Component
public final class Bookmarks {
    private final JdbcClient database;
    private final ConsumerFactory<String, byte[]> consumers;

    Bookmarks(JdbcClient database, ConsumerFactory<String, byte[]> consumers) {
        this.database = database;
        this.consumers = consumers;
    }

    void move(int partition, long nextOffset) {
        if (database.sql("UPDATE bookmarks SET next_offset = ? WHERE part = ?")
                        .params(nextOffset, partition)
                        .update()
                == 0) {
            database.sql("INSERT INTO bookmarks (part, next_offset) VALUES (?, ?)")
                    .params(partition, nextOffset)
                    .update();
        }
    }

    /** Starts each partition at its bookmark or, if that is earlier, as on a new broker, at the group's offset. */
    public void resume(String group, List<TopicPartitionOffset> starts) {
        Map<TopicPartition, OffsetAndMetadata> committed;
        try (Consumer<String, byte[]> consumer = consumers.createConsumer(group, null)) {
            committed = consumer.committed(
                    starts.stream().map(TopicPartitionOffset::getTopicPartition).collect(Collectors.toSet()));
        }
        for (TopicPartitionOffset start : starts) {
            OffsetAndMetadata ofGroup = committed.get(start.getTopicPartition());
            start.setOffset(ofGroup == null ? 0 : Math.min(ofGroup.offset(), of(start.getPartition())));
        }
    }

    private long of(int partition) {
        return database.sql("SELECT next_offset FROM bookmarks WHERE part = ?")
                .param(partition)
                .query(Long.class)
                .optional()
                .orElse(0L);
    }
}
