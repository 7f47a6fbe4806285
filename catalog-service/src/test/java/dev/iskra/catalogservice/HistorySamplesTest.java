package dev.iskra.catalogservice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.catalogservice.history.ApplicationRecord;
import dev.iskra.catalogservice.history.HistoryReader;
import dev.iskra.catalogservice.history.PlainHistory;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Format;
import dev.iskra.protocol.batches.BatchEvent;
import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.Metrics;
import dev.iskra.protocol.events.Notice;
import dev.iskra.support.EventJson;
import dev.iskra.tests.samples.Outline;
import dev.iskra.tests.samples.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.kafka.support.KafkaHeaders;
import org.springframework.messaging.support.GenericMessage;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The events topic and the database, with one application's story in each. */
class HistorySamplesTest {
    private static final List<Notice> STORY = Story.whole("sample").notices;
    private static final List<BatchEvent> BATCHES = List.of(
            new BatchEvent.BatchQueued(7, "words-1", Story.NOON, "Words", "kafka"),
            new BatchEvent.BatchStarted(7, "words-1", Story.NOON, 1, "host:1"),
            new BatchEvent.BatchEnded(7, "words-1", Story.NOON, "failed", 1, List.of("sample"), 3, "It exited with 3."),
            new BatchEvent.BatchRefused("words-2", Story.NOON, "jar is missing."));

    @TempDir
    Path scratch;

    @Test
    void everyKindOfEventOpensAndKeepsItsFields() throws Exception {
        new Sample(Format.EVENTS, "topic")
                .check(scratch, folder -> Files.write(folder.resolve("events"), lines()), folder -> {
                    List<String> stored = EventJson.linesOf(Files.readAllBytes(folder.resolve("events")));
                    PlainHistory history = new PlainHistory("file:" + folder.resolve("history"));
                    deliver(history, stored);
                    check(history.reader);
                    history.shutDown();

                    assertThat(stored.stream()
                                    .map(EventJson::read)
                                    .filter(Objects::nonNull)
                                    .toList())
                            .usingRecursiveComparison()
                            .withEqualsForType(
                                    (one, other) -> Stream.of(Metric.values())
                                            .allMatch(each -> one.get(each) == other.get(each)),
                                    Metrics.class)
                            .isEqualTo(STORY);
                    // For the topic's other readers, who may count on any field.
                    List<String> today = lines();
                    assertThat(stored).hasSameSizeAs(today);
                    for (int i = 0; i < stored.size(); i++) {
                        requireWithin(parse(stored.get(i)), parse(today.get(i)), "line " + (i + 1));
                    }
                });
        assertThat(Stream.<Object>concat(STORY.stream().map(Notice::event), BATCHES.stream())
                        .<Class<?>>map(Object::getClass)
                        .toList())
                .contains(Event.class.getPermittedSubclasses())
                .contains(BatchEvent.class.getPermittedSubclasses());
    }

    @Test
    void aNewerEventHoldsTheHistoryUpAndMovesNoBookmark() {
        PlainHistory history = new PlainHistory("mem:newer");
        String newer = lines().get(0)
                .replace("\"version\":" + Format.EVENTS.version(), "\"version\":" + (Format.EVENTS.version() + 1));

        assertThatThrownBy(() -> deliver(history, List.of(newer))).hasMessageContaining("a newer Iskra");
        assertThat(history.database.queryForList("SELECT * FROM bookmarks")).isEmpty();
    }

    @Test
    void theDatabaseOpens() throws Exception {
        new Sample(Format.DATABASE, "h2")
                .check(
                        scratch,
                        folder -> {
                            PlainHistory history = new PlainHistory("file:" + folder.resolve("history"));
                            deliver(history, lines());
                            history.shutDown();
                            // H2 logs there that Flyway looks for its table, with a path of this machine.
                            Files.deleteIfExists(folder.resolve("history.trace.db"));
                        },
                        folder -> {
                            PlainHistory history = new PlainHistory("file:" + folder.resolve("history"));
                            check(history.reader);
                            assertThat(history.database.queryForObject(
                                            "SELECT next_offset FROM bookmarks WHERE part = 2", Long.class))
                                    .isEqualTo(42);
                            assertThat(history.database.queryForObject(
                                            "SELECT MAX(CAST(\"version\" AS INT)) FROM \"flyway_schema_history\"",
                                            Integer.class))
                                    .as("the last migration")
                                    .isEqualTo(Format.DATABASE.version());
                            history.shutDown();
                        });
    }

    @Test
    void theTablesJsonIsThatOfThisVersion() throws IOException {
        List<Class<?>> stored = new ArrayList<>(PlainHistory.bodies());
        stored.add(Metric.class);

        new Sample(Format.DATABASE, "bodies.txt").requireUnchanged(Outline.of(stored));
    }

    @Test
    void aNewerDatabaseIsRefused() {
        new PlainHistory("mem:future")
                .database.update(
                        "UPDATE \"flyway_schema_history\" SET \"version\" = ? WHERE \"version\" = ?",
                        "" + (Format.DATABASE.version() + 1),
                        "" + Format.DATABASE.version());

        assertThatThrownBy(() -> new PlainHistory("mem:future"))
                .hasMessageContainingAll("The catalog's database", "a newer Iskra");
    }

    private static List<String> lines() {
        return Stream.concat(EventJson.pack(STORY).stream(), BATCHES.stream().map(EventJson::write))
                .flatMap(record -> EventJson.linesOf(record).stream())
                .toList();
    }

    /** As the record at offset 41 of partition 2. */
    private static void deliver(PlainHistory history, List<String> lines) {
        new EventListener(history.writer)
                .onBatch(new GenericMessage<>(
                        List.<Object>of(String.join("\n", lines).getBytes(UTF_8)),
                        Map.<String, Object>of(
                                KafkaHeaders.RECEIVED_PARTITION, List.of(2), KafkaHeaders.OFFSET, List.of(41L))));
    }

    private static void check(HistoryReader reader) {
        ApplicationRecord application = reader.application("sample").orElseThrow();

        assertThat(List.of(application.name, application.user, application.end.reason()))
                .containsExactly("Words", "ada", "Stopped.");
        assertThat(reader.environment(application).settings()).containsEntry("spark.master", "m");
        assertThat(reader.executors(application))
                .extracting(executor -> executor.added.executor() + " " + (executor.removed != null))
                .containsExactly("e1 true", "e2 false");
        assertThat(reader.jobs(application))
                .extracting(job -> job.tasks.succeeded + " " + job.end.failure())
                .containsExactly("0 Stopped.", "0 boom", "3 null");
        assertThat(reader.tasks(reader.attempts(application, 0).get(0)))
                .extracting(task -> String.join(
                        " ",
                        task.executor(),
                        task.ending().name(),
                        "" + task.recordsRead(),
                        task.thrown() == null
                                ? "" + task.accumulators().size()
                                : task.thrown().userLine()))
                .containsExactly("e1 SUCCEEDED 10 0", "e2 FAILED 0 A.f(A.java:9)", "e1 SUCCEEDED 30 1");
        assertThat(reader.storage(application))
                .extracting(cached -> cached.rdd().name() + " "
                        + cached.blocks().get(0).block().memoryBytes())
                .containsExactly("lines 200");
    }

    /** An object may have gained fields. */
    private static void requireWithin(JsonNode stored, JsonNode today, String place) {
        if (stored.isObject()) {
            stored.properties()
                    .forEach(field ->
                            requireWithin(field.getValue(), today.path(field.getKey()), place + "." + field.getKey()));
        } else if (stored.isArray() && stored.size() == today.size()) {
            for (int i = 0; i < stored.size(); i++) {
                requireWithin(stored.get(i), today.path(i), place);
            }
        } else if (!place.endsWith(".version")) {
            assertThat((Object) today).as(place).isEqualTo(stored);
        }
    }

    private static JsonNode parse(String line) {
        return JsonMapper.shared().readTree(line);
    }
}
