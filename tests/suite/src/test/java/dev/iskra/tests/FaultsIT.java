package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Finished;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Kills or freezes one process at a seeded moment of a job, again and again. {@code -Diskra.faults=200} sets how often,
 * {@code -Diskra.faults.first} the first seed, and {@code -Diskra.faults.platforms} how many platforms share the runs.
 */
@Tag("full")
class FaultsIT {
    private static final int RUNS = Integer.getInteger("iskra.faults", 13);
    private static final int FIRST = Integer.getInteger("iskra.faults.first", 0);
    private static final int PLATFORMS = Integer.getInteger("iskra.faults.platforms", 1);
    private static final String RIGHT =
            "[true, true, [_SUCCESS, part-00000, part-00001, part-00002, part-00003], 120000, true]";

    /** Past the ten seconds after which a worker is given up. */
    private static final int LONGEST_FREEZE_MILLIS = 14_000;

    /** Seeds go through these in turn. A driver that is killed has no answer; {@link DeparturesIT} looks at what it leaves. */
    private static final List<String> FAULTS = List.of(
            "KILL executor",
            "KILL block",
            "KILL scheduler",
            "KILL broker",
            "KILL gateway",
            "KILL catalog",
            "STOP executor",
            "STOP block",
            "STOP scheduler",
            "STOP broker",
            "STOP gateway",
            "STOP catalog",
            "STOP driver");

    private final Queue<Integer> seeds = new ConcurrentLinkedQueue<>(
            IntStream.range(FIRST, FIRST + RUNS).boxed().toList());
    private final List<String> failures = new CopyOnWriteArrayList<>();
    private final AtomicInteger hits = new AtomicInteger();

    @Test
    void noFaultChangesTheAnswer() throws Exception {
        ExecutorService platforms = Executors.newCachedThreadPool();
        List<Future<?>> all = new ArrayList<>();
        for (int i = 0; i < PLATFORMS; i++) {
            Rig rig = new Rig("faults-" + i, 3, "--schedulers=2", "--block-servers=2");
            all.add(platforms.submit(() -> {
                try (rig) {
                    runAll(rig);
                }
                return null;
            }));
        }
        platforms.shutdown();
        for (Future<?> each : all) {
            each.get();
        }
        System.out.printf("%d runs, %d of them hit in mid-job, %d wrong%n", RUNS, hits.get(), failures.size());

        assertThat(failures).isEmpty();
        assertThat(hits.get()).as("faults that came before the job's end").isGreaterThan(RUNS / 2);
    }

    private void runAll(Rig rig) throws Exception {
        long jobMillis = 0;
        for (int warmUp = 0; warmUp < 3; warmUp++) {
            try (Rig.Play job = rig.play("Victims.everything")) {
                job.awaitSignals("application", 1);
                long start = System.nanoTime();
                assertThat(job.answer()).isEqualTo(RIGHT);
                jobMillis = (System.nanoTime() - start) / 1_000_000;
            }
        }
        for (Integer seed = seeds.poll(); seed != null; seed = seeds.poll()) {
            try {
                run(rig, seed, jobMillis);
            } catch (AssertionError | RuntimeException e) {
                failures.add("Seed " + seed + ", " + FAULTS.get(seed % FAULTS.size()) + ": " + e);
                System.out.println(failures.get(failures.size() - 1));
            }
            rig.awaitWhole();
        }
    }

    private void run(Rig rig, int seed, long jobMillis) throws Exception {
        SplittableRandom random = new SplittableRandom(seed);
        String[] fault = FAULTS.get(seed % FAULTS.size()).split(" ", 2);
        List<String> candidates = fault[1].equals("scheduler") ? List.of(rig.leader()) : rig.processes(fault[1]);
        try (Rig.Play job = rig.play("Victims.everything")) {
            long victim = fault[1].equals("driver")
                    ? job.process().pid()
                    : rig.view.pidOf(candidates.get(random.nextInt(candidates.size())));
            job.awaitSignals("application", 1);
            Thread.sleep((long) (random.nextDouble(0.8) * (double) jobMillis));
            if (job.process().isAlive()) {
                hits.incrementAndGet();
                Rig.signal(fault[0], victim);
                if (fault[0].equals("STOP")) {
                    Thread.sleep(random.nextInt(LONGEST_FREEZE_MILLIS));
                    Rig.signal("CONT", victim);
                }
            }
            Finished finished = job.finish();
            assertThat(finished.output().strip()).isEqualTo(RIGHT);
            assertThat(job.signals("")).as("what the save left").containsExactly("application", "output");
            System.out.printf(
                    "Seed %d, %s %s: right after %d s%n",
                    seed, fault[0], fault[1], finished.elapsed().toSeconds());
        }
    }
}
