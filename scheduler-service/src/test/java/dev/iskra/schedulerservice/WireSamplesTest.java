package dev.iskra.schedulerservice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.blocks.Frame;
import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Fetch;
import dev.iskra.protocol.Format;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Payload;
import dev.iskra.protocol.Policy;
import dev.iskra.protocol.Positioned;
import dev.iskra.protocol.Replies;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.StagePlan;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.BatchCall;
import dev.iskra.protocol.batches.BatchSpec;
import dev.iskra.protocol.batches.DriverLaunch;
import dev.iskra.protocol.batches.Ticket;
import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.Metrics;
import dev.iskra.protocol.events.Notice;
import dev.iskra.protocol.events.Surroundings;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.support.Topics;
import dev.iskra.tests.samples.Outline;
import dev.iskra.tests.samples.Sample;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.support.SendResult;

/** The internal topics and the snapshot of a platform with a job half done and a batch in the queue. */
class WireSamplesTest {
    private static final Topics TOPICS = new Topics("iskra");
    private static final long NOON = 1_772_366_400_000L;
    private static final List<Input> INBOX = List.of(
            new Input.BlockServerHeartbeat(new BlockServer("b1", "http://blocks.example:7083"), List.of()),
            new Input.ExecutorJoined("e1", 1, "executor.example:7082", List.of(), 2, 0, 1 << 30),
            new Input.FromDriver(
                    "app-1",
                    1,
                    new Command.Open(
                            new ApplicationSpec("app-1", "Искра", "ada", List.of(), Map.of("k", "v"), Policy.plain(4)),
                            Surroundings.NONE)),
            new Input.FromDriver("app-1", 2, new Command.DefineStage(stage(0, 2))),
            new Input.FromDriver("app-1", 3, new Command.SubmitJob(0, stage(1, 1, 0), 0, 1, Map.of(), false)),
            mapEnded(1),
            new Input.FromGateway(
                    "gateway/1",
                    new BatchCall.Submit(
                            new Ticket("folder", "Words", "ada", "words-1", "print", 1, 0),
                            new BatchSpec(
                                    new BatchSpec.Resource("words.jar", null, "uploads/folder/0", true),
                                    "example.Words",
                                    List.of("in.txt"),
                                    Map.of(),
                                    Map.of(),
                                    List.of(),
                                    List.of(),
                                    List.of(),
                                    List.of(),
                                    1024),
                            "{}",
                            false,
                            10)),
            new Input.Tick());

    @Test
    void theTopicsAndTheSnapshotOpen(@TempDir Path scratch) throws Exception {
        new Sample(Format.WIRE, "platform").check(scratch, WireSamplesTest::write, folder -> {
            checkTopics(folder);
            checkSnapshot(folder);
        });
    }

    @Test
    void theMessagesAreThoseOfThisVersion() throws IOException {
        new Sample(Format.WIRE, "messages.txt")
                .requireUnchanged(Outline.of(List.of(
                        Input.class,
                        Replies.class,
                        Snapshots.Saved.class,
                        Notice.class,
                        Fetch.class,
                        DriverLaunch.class,
                        Metric.class)));
    }

    /** Java serialization would give a field that another version lacks its default, and say nothing. */
    @Test
    void theClassesOfStagesCodeAreThoseOfThisVersion() throws Exception {
        List<Class<?>> sent = new ArrayList<>();
        for (Resource file :
                new PathMatchingResourcePatternResolver().getResources("classpath*:dev/iskra/engine/**/*.class")) {
            String name = file.getURL().toString().replaceFirst(".*/(dev/iskra/engine/.*)\\.class", "$1");
            Class<?> type =
                    Class.forName(name.replace('/', '.'), false, getClass().getClassLoader());
            if (Serializable.class.isAssignableFrom(type) && !Enum.class.isAssignableFrom(type)) {
                sent.add(type);
            }
        }

        assertThat(sent).hasSizeGreaterThan(50);
        new Sample(Format.WIRE, "code.txt").requireUnchanged(Outline.of(sent));
    }

    @Test
    void aNewerSnapshotIsRefusedAndNotTakenForATornOne() throws IOException {
        byte[] bytes = Wire.encode(Snapshots.Saved.class, new Replica(() -> null).save());
        bytes[0]++;
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        new Frame(0, bytes).write(file);

        assertThatThrownBy(() -> Snapshots.Saved.read(new ByteArrayInputStream(file.toByteArray()), "007"))
                .matches(Format::isRefusal)
                .hasMessageContainingAll("The snapshot 007", "a newer Iskra");
    }

    private static void write(Path folder) throws IOException {
        Map<String, List<Frame>> records = new HashMap<>();
        KafkaTemplate<String, byte[]> kafka =
                new KafkaTemplate<>(new DefaultKafkaProducerFactory<String, byte[]>(Map.of())) {
                    @Override
                    public CompletableFuture<SendResult<String, byte[]>> send(ProducerRecord<String, byte[]> record) {
                        records.computeIfAbsent(record.topic(), unused -> new ArrayList<>())
                                .add(new Frame(0, record.value()));
                        return CompletableFuture.completedFuture(null);
                    }
                };
        OutputPublisher publisher = new OutputPublisher(kafka, TOPICS);
        Replica replica = new Replica(() -> null);
        for (int offset = 0; offset < INBOX.size(); offset++) {
            replica.advanceTo(offset);
            List<Positioned> outputs = new ArrayList<>();
            for (Output output : replica.scheduler().step(List.of(INBOX.get(offset)), NOON + offset)) {
                outputs.add(new Positioned(offset, outputs.size(), output));
            }
            publisher.publish(outputs);
        }
        publisher.sendHeld();
        records.put(
                TOPICS.inbox(),
                INBOX.stream()
                        .map(input -> new Frame(0, Wire.encode(Input.class, input)))
                        .toList());
        for (String topic : List.of(TOPICS.inbox(), TOPICS.tasks(), TOPICS.replies())) {
            try (OutputStream file = Files.newOutputStream(folder.resolve(topic))) {
                Frame.writeAll(records.get(topic), file);
            }
        }
        try (OutputStream file = Files.newOutputStream(folder.resolve("snapshot"))) {
            replica.save().write(file);
        }
    }

    private static void checkTopics(Path folder) throws IOException {
        assertThat(read(folder.resolve(TOPICS.inbox()), Input.class))
                .usingRecursiveComparison()
                .isEqualTo(INBOX);
        assertThat(said(outputsIn(folder.resolve(TOPICS.tasks())), Order.Launch.class))
                .containsExactly(new Order.Launch(1, 1, 0, 0, "b1", false), new Order.Launch(1, 2, 1, 0, "b1", false));
        List<Output> replies = outputsIn(folder.resolve(TOPICS.replies()));
        assertThat(said(replies, Reply.Opened.class)).containsExactly(new Reply.Opened(2));
        assertThat(said(replies, BatchAnswer.Found.class))
                .extracting(found -> found.batch().ticket().key())
                .containsExactly("words-1");
    }

    /** The job ends as if nothing had happened, and the batch still waits. */
    private static void checkSnapshot(Path folder) throws IOException {
        Replica replica = new Replica(() -> {
            try (InputStream file = Files.newInputStream(folder.resolve("snapshot"))) {
                return Snapshots.Saved.read(file, "snapshot");
            }
        });
        List<Output> outputs = Stream.of(
                        mapEnded(2),
                        ended(3, new Outcome.Returned(payload("result"))),
                        new Input.FromGateway("gateway/2", new BatchCall.Find(1)))
                .flatMap(input -> replica.scheduler().step(List.of(input), NOON).stream())
                .toList();

        assertThat(replica.nextOffset()).isEqualTo(INBOX.size());
        assertThat(said(outputs, Order.OpenRun.class))
                .extracting(Order.OpenRun::code)
                .usingRecursiveComparison()
                .isEqualTo(List.of(payload("code 1")));
        assertThat(said(outputs, Order.MapOutputs.class).get(0).outputs())
                .extracting(MapOutput::bytes)
                .containsExactly(1000L, 2000L);
        assertThat(said(outputs, Reply.JobEnded.class)).containsExactly(new Reply.JobEnded(0, null));
        assertThat(said(outputs, BatchAnswer.Found.class))
                .extracting(found ->
                        found.batch().ticket().name() + " " + found.batch().state())
                .containsExactly("Words QUEUED");
    }

    private static <T> List<T> read(Path topic, Class<T> type) throws IOException {
        try (InputStream file = Files.newInputStream(topic)) {
            return Frame.readAll(file).stream()
                    .flatMap(record -> Wire.unpack(type, record.page()).stream())
                    .toList();
        }
    }

    private static List<Output> outputsIn(Path topic) throws IOException {
        return read(topic, Positioned.class).stream().map(Positioned::output).toList();
    }

    private static <T> List<T> said(List<Output> outputs, Class<T> kind) {
        return outputs.stream()
                .<Object>map(output -> output instanceof Output.ToWorker worker
                        ? worker.order()
                        : output instanceof Output.ToDriver driver
                                ? driver.reply()
                                : output instanceof Output.ToCaller caller ? caller.answer() : output)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    private static StagePlan stage(int id, int partitions, int... parents) {
        return new StagePlan(id, "step", partitions, parents, new int[0], Map.of(), payload("code " + id), List.of());
    }

    private static Payload payload(String text) {
        return new Payload.Inline(List.of(text.getBytes(UTF_8)));
    }

    private static Input mapEnded(long attempt) {
        return ended(
                attempt,
                new Outcome.WroteShuffle(
                        new MapOutput(new BlockRef("b1", 0, attempt), 1000 * attempt, -7, new byte[0])));
    }

    private static Input ended(long attempt, Outcome outcome) {
        return new Input.TaskEnded("e1", attempt, outcome, 1_000_000, new int[0], null, Metrics.NONE, List.of());
    }
}
