package dev.iskra.schedulerservice;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.blocks.Frame;
import dev.iskra.protocol.Format;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.scheduling.Snapshot;
import dev.iskra.support.DurableStore;
import dev.iskra.support.InboxFormat;
import dev.iskra.support.Topics;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.stereotype.Component;

/**
 * The scheduler's snapshots in the durable store. Two are kept, and the inbox is trimmed behind the older, so that one
 * which a power cut has torn costs only a longer replay.
 */
@Component
final class Snapshots implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Snapshots.class);
    private static final int KEPT = 2;

    private final DurableStore store;
    private final Topics topics;
    private final Admin admin;
    private @Nullable String folder;

    /** The state after every record before {@code nextOffset}. */
    record Saved(long nextOffset, Snapshot state) {
        /** Another version's is no {@link IOException}, so that no older snapshot is taken in its place. */
        static Saved read(InputStream file, String name) throws IOException {
            byte[] bytes = Frame.read(file).page();
            if (Wire.isOfAnotherVersion(bytes)) {
                throw Format.WIRE.refusal("The snapshot " + name, bytes[0], InboxFormat.REMEDY);
            }
            return Wire.decode(Saved.class, bytes);
        }

        void write(OutputStream file) throws IOException {
            new Frame(0, Wire.encode(Saved.class, this)).write(file);
        }
    }

    Snapshots(DurableStore store, KafkaAdmin kafka, Topics topics) {
        this.topics = topics;
        this.store = store;
        admin = Admin.create(kafka.getConfigurationProperties());
    }

    /** Null on a new platform. */
    @Nullable
    Saved latest() throws IOException {
        List<String> names = store.list(folder());
        for (int i = names.size() - 1; i >= 0; i--) {
            try (InputStream file = store.open(folder() + "/" + names.get(i))) {
                return Saved.read(file, folder() + "/" + names.get(i));
            } catch (IOException e) {
                if (i == 0 && names.size() >= KEPT) {
                    throw e;
                }
                LOG.warn("Snapshot {} is damaged", names.get(i), e);
            }
        }
        return null;
    }

    void save(Saved saved) throws IOException {
        store.put(folder() + "/" + "%019d".formatted(saved.nextOffset()), saved::write);
        List<String> names = store.list(folder());
        if (names.size() >= KEPT) {
            for (String name : names.subList(0, names.size() - KEPT)) {
                store.delete(folder() + "/" + name);
            }
            long oldestKept = Long.parseLong(names.get(names.size() - KEPT));
            // Not awaited: a trim that fails is made up for by the next.
            admin.deleteRecords(
                    Map.of(new TopicPartition(topics.inbox(), 0), RecordsToDelete.beforeOffset(oldestKept)));
        }
    }

    @Override
    public void close() {
        admin.close(Duration.ofSeconds(1));
    }

    /** Offsets mean nothing in another cluster's inbox, so each inbox has its own folder. */
    private String folder() throws IOException {
        if (folder == null) {
            try {
                folder = "scheduler/"
                        + requireNonNull(admin.describeTopics(List.of(topics.inbox()))
                                        .allTopicNames()
                                        .get()
                                        .get(topics.inbox()))
                                .topicId();
            } catch (InterruptedException | ExecutionException e) {
                throw new IOException("Cannot describe " + topics.inbox(), e);
            }
        }
        return folder;
    }
}
