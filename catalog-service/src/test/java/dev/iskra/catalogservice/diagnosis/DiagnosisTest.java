package dev.iskra.catalogservice.diagnosis;

import static dev.iskra.protocol.events.Metric.CPU_NANOS;
import static dev.iskra.protocol.events.Metric.DESERIALIZE_NANOS;
import static dev.iskra.protocol.events.Metric.DISK_SPILLED_BYTES;
import static dev.iskra.protocol.events.Metric.FETCH_WAIT_NANOS;
import static dev.iskra.protocol.events.Metric.GC_MILLIS;
import static dev.iskra.protocol.events.Metric.INPUT_BYTES;
import static dev.iskra.protocol.events.Metric.RUN_NANOS;
import static dev.iskra.protocol.events.Metric.SHUFFLE_READ_RECORDS;
import static dev.iskra.protocol.events.Metric.SHUFFLE_WRITE_NANOS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.catalogservice.history.PlainHistory;
import dev.iskra.catalogservice.history.StageRecord;
import dev.iskra.catalogservice.history.StoredTask;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.Metrics;
import dev.iskra.protocol.events.Notice;
import dev.iskra.protocol.events.RddOutline;
import dev.iskra.protocol.events.TaskAttempt;
import dev.iskra.protocol.events.TaskEnding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Stages as events tell them, and what is found in them. Their tasks run one after another. */
class DiagnosisTest {
    private static final PlainHistory HISTORY = new PlainHistory("mem:history");
    private static final long MILLI = 1_000_000;
    private static final int PARTITIONS = 4;

    private final String id = "app-" + UUID.randomUUID();
    private final List<Notice> notices = new ArrayList<>();
    private long now = System.currentTimeMillis();
    private int stage = -1;
    private int partition;

    @Test
    void aQuickEvenStageHasNoFindings() {
        begin().task(200, Map.of(SHUFFLE_READ_RECORDS, 90L))
                .task(250, Map.of(SHUFFLE_READ_RECORDS, 100L))
                .end();
        begin().end();

        assertThat(titles(0)).isEmpty();
        assertThat(titles(1)).isEmpty();
    }

    @Test
    void aSlowStageSaysWhatItWaitedOn() {
        begin().task(2000, Map.of(FETCH_WAIT_NANOS, 1500 * MILLI, CPU_NANOS, 500 * MILLI))
                .end();
        begin().task(2000, Map.of(SHUFFLE_WRITE_NANOS, 1200 * MILLI, CPU_NANOS, 2000 * MILLI))
                .end();
        begin().task(2000, Map.of(CPU_NANOS, 1800 * MILLI)).end();
        begin().task(2000, Map.of(CPU_NANOS, 100 * MILLI)).end();
        begin().task(2000, Map.of(DESERIALIZE_NANOS, 1600 * MILLI, RUN_NANOS, 400 * MILLI))
                .end();
        begin().task(2000, Map.of()).end();
        begin().task(3000, Map.of(RUN_NANOS, 500 * MILLI)).end();
        begin();
        IntStream.range(0, 1500).forEach(unused -> task(1, Map.of()));
        end();

        assertThat(IntStream.range(0, 8).mapToObj(this::titles).flatMap(List::stream))
                .containsExactly(
                        "Its tasks spent 75% of their time waiting for shuffle input",
                        "Its tasks spent 60% of their time writing shuffle output",
                        "Its tasks spent 90% of their time computing",
                        "Its tasks spent 95% of their time blocked",
                        "Its tasks spent 80% of their time loading the job's functions",
                        "Its tasks spent 100% of their time computing",
                        "It waited for a slot for 2.5 s of its 3.0 s",
                        "It waited on scheduling: its 1,500 tasks took under 2 ms on average");
    }

    @Test
    void oneLongTaskAmongManyEmptyOnesIsNoWaitOnScheduling() {
        begin();
        IntStream.range(0, 1500).forEach(unused -> task(0, Map.of()));
        task(2000, Map.of()).end();

        assertThat(titles(0))
                .containsExactly(
                        "Its tasks spent 100% of their time computing",
                        "Partition 1500 took 2.0 s, and the median task 0 ms");
    }

    @Test
    void skewNamesTheHeaviestPartitionsFirst() {
        begin();
        for (long records : new long[] {100, 20_000, 100, 110, 50_000, 90, 100, 100}) {
            task(1 + records / 100, Map.of(SHUFFLE_READ_RECORDS, records));
        }
        end();
        begin().task(10, Map.of(INPUT_BYTES, 2048L))
                .task(600, Map.of(INPUT_BYTES, 3L << 20))
                .end();

        assertThat(titles(0)).containsExactly("Partition 4 read 50,000 records, and the median partition 100 records");
        assertThat(findings(0).get(0).partitions())
                .containsExactly(
                        new Finding.Partition(4, "e1", 50_000, 0, 501), new Finding.Partition(1, "e1", 20_000, 0, 201));
        assertThat(titles(1)).containsExactly("Partition 1 read 3.0 MB, and the median partition 2.0 KB");
    }

    @Test
    void aHeavyPartitionThatCostsNoTimeIsNotSkew() {
        begin().task(300, Map.of(SHUFFLE_READ_RECORDS, 1L))
                .task(300, Map.of(SHUFFLE_READ_RECORDS, 1L))
                .task(5, Map.of(SHUFFLE_READ_RECORDS, 900L))
                .end();

        assertThat(titles(0)).isEmpty();
    }

    @Test
    void aStragglerIsNamedWhileItRunsAndAfterwards() {
        begin().task(10, Map.of()).task(4000, Map.of()).task(12, Map.of()).end();
        now = System.currentTimeMillis() - 30_000;
        begin().task(10, Map.of()).task(10, Map.of());
        add(new Event.TaskStarted(id, now, attempt()));

        assertThat(titles(0)).contains("Partition 1 took 4.0 s, and the median task 12 ms");
        assertThat(titles(1))
                .anyMatch(title -> title.matches("Partition 2 has run for .+, and the median task for 10 ms"));
    }

    @Test
    void spillCollectionsAndRetriesAreNamed() {
        begin().task(800, Map.of(DISK_SPILLED_BYTES, 5L << 30, GC_MILLIS, 400L));
        add(new Event.TaskEnded(id, now, attempt(), TaskEnding.FAILED, "why", null, Metrics.NONE, List.of()));
        end();
        begin().task(800, Map.of(GC_MILLIS, 100L)).end();

        assertThat(titles(0))
                .containsExactly(
                        "It spilled 5.0 GB to disk",
                        "Its tasks spent 50% of their time in garbage collection",
                        "1 task failed and ran again");
        assertThat(titles(1)).isEmpty();
    }

    @Test
    void ofAChainThatIsComputedTwiceTheLastRddIsNamed() {
        run(rdd(3, false, 2), rdd(2, false, 1), rdd(1, false, 0), rdd(0, false));
        run(rdd(4, false, 2), rdd(2, false, 1), rdd(1, false, 0), rdd(0, false));

        assertThat(titles(0))
                .containsExactly("RDD 2 (map at A.java:2) is computed twice")
                .isEqualTo(titles(1));
        assertThat(findings(1).get(0).rddId()).isEqualTo(2);
        assertThat(findings(1).get(0).advice()).startsWith("Stages 0 and 1 each compute it.");
    }

    @Test
    void aCacheSparesWhatLiesBehindItButNotOtherReadersOfThat() {
        run(rdd(2, true, 1), rdd(1, false, 0), rdd(0, false));
        run(rdd(3, false, 2), rdd(2, true, 1), rdd(1, false, 0), rdd(0, false));
        assertThat(titles(0)).isEmpty();

        run(rdd(4, false, 1), rdd(1, false, 0), rdd(0, false));
        assertThat(titles(1)).isEmpty();
        assertThat(titles(2)).containsExactly("RDD 1 (map at A.java:1) is computed twice");
    }

    @Test
    void noShuffleNorADriversCollectionNorAPeekIsWorthACache() {
        run(rdd(1, false, 0), rdd(0, false));
        run(rdd(2, false, 0), rdd(0, false));
        begin(1, List.of(rdd(2, false, 0), rdd(0, false))).task(1, Map.of()).end();

        run(rdd(5, false, 1));
        run(rdd(6, false, 5), rdd(5, false, 1));

        assertThat(IntStream.range(0, 5).mapToObj(this::titles)).allMatch(List::isEmpty);
    }

    private static RddOutline rdd(int id, boolean cached, int... parents) {
        return new RddOutline(
                id,
                "rdd",
                "map at A.java:" + id,
                PARTITIONS,
                parents,
                cached ? new RddOutline.Storage(false, true, false, true, 1) : null);
    }

    private void run(RddOutline... rdds) {
        begin(PARTITIONS, List.of(rdds)).task(1, Map.of()).end();
    }

    private DiagnosisTest begin() {
        return begin(PARTITIONS, List.of());
    }

    private DiagnosisTest begin(int tasks, List<RddOutline> rdds) {
        partition = 0;
        add(new Event.StagePlanned(id, now, ++stage, 0, "stage", tasks, false, new int[0], rdds));
        return add(new Event.StageSubmitted(id, now, stage, 0, 0));
    }

    /** It runs for all of its time, unless the metrics say otherwise. */
    private DiagnosisTest task(long millis, Map<Metric, Long> metrics) {
        TaskAttempt task = attempt();
        now += millis;
        return add(new Event.TaskEnded(
                id,
                now,
                task,
                TaskEnding.SUCCEEDED,
                null,
                null,
                Metrics.of(metric -> metrics.getOrDefault(metric, metric == RUN_NANOS ? millis * MILLI : 0)),
                List.of()));
    }

    private TaskAttempt attempt() {
        return new TaskAttempt(notices.size(), stage, 0, partition++, 0, "e1", "host:1", false, now);
    }

    private void end() {
        add(new Event.StageEnded(id, now, stage, 0, false, null, 0, 0, Metrics.NONE, List.of()));
    }

    private DiagnosisTest add(Event event) {
        notices.add(new Notice(notices.size(), 0, event));
        return this;
    }

    private List<Finding> findings(int stageId) {
        HISTORY.record(notices);
        List<StageRecord> stages =
                HISTORY.reader.stages(HISTORY.reader.application(id).orElseThrow());
        StageRecord wanted = stages.get(stage - stageId);
        List<StoredTask> tasks = HISTORY.reader.tasks(wanted);
        return new Diagnosis(stages).of(wanted, tasks, TimeSpent.of(wanted, tasks, System.currentTimeMillis()));
    }

    private List<String> titles(int stageId) {
        return findings(stageId).stream().map(Finding::title).toList();
    }
}
