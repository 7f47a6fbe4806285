package dev.iskra.tests;

import static dev.iskra.tests.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Running;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A platform under long use. {@code -Diskra.soak=1000} and {@code -Diskra.load.seconds=600} give the full sizes. */
@Tag("full")
class EnduranceIT {
    private static final int APPLICATIONS = Integer.getInteger("iskra.soak", 200);
    private static final int LOAD_SECONDS = Integer.getInteger("iskra.load.seconds", 15);
    private static final int AT_ONCE = 20;
    private static final int WAVES = 5;

    /** Leaves behind all that a careless job does. Its argument is how many applications to run in turn. */
    private static final String TENANT = """
      import java.util.*;

      import org.apache.spark.api.java.*;
      import scala.Tuple2;

      public class Tenant implements java.io.Serializable {
          static final byte[] BALLAST = new byte[1 << 20];
          static final ThreadLocal<Tenant> LOCAL = ThreadLocal.withInitial(Tenant::new);
          static final Set<String> OWNERS = Collections.synchronizedSet(new HashSet<>());

          static void idle() {
              try { Thread.sleep(Long.MAX_VALUE); } catch (InterruptedException e) { }
          }

          public static void main(String[] args) {
              for (int i = 0; i < Integer.parseInt(args[0]); i++) {
                  try (JavaSparkContext context = new JavaSparkContext()) {
                      String id = context.sc().applicationId();
                      var broadcast = context.broadcast(new byte[100_000]);
                      JavaRDD<String> seen = context.parallelize(Arrays.asList(1, 2, 3, 4), 2).mapToPair(n -> {
                          new Thread(Tenant::idle).start();
                          OWNERS.add(id);
                          return new Tuple2<>("version VERSION, owners " + OWNERS.size(), List.of(LOCAL.get(), broadcast.value()));
                      }).groupByKey(2).cache().keys();
                      System.out.println(seen.collect());
                  }
              }
          }
      }
      """;

    private static Rig rig;

    @BeforeAll
    static void start() throws Exception {
        rig = new Rig("endurance", 2);
    }

    @AfterAll
    static void stop() {
        rig.close();
    }

    @Test
    void manyApplicationsRunTheirOwnCodeAndLeaveNothing() throws Exception {
        Path jar = rig.newFolder().resolve("tenant.jar");
        Path unchanged = rig.newFolder().resolve("tenant.jar");
        build(unchanged, 0);
        int inTurn = APPLICATIONS / AT_ONCE / WAVES;
        List<Map<String, Long>> levels = new ArrayList<>();
        List<String> workers = rig.view.api("platform").findValuesAsString("id");
        for (int wave = 1; wave <= WAVES; wave++) {
            build(jar, wave);
            List<Running> drivers = new ArrayList<>();
            for (int i = 0; i < AT_ONCE; i++) {
                drivers.add(rig.submit(i % 2 == 0 ? jar : unchanged, "Tenant", Map.of(), Integer.toString(inTurn)));
            }
            for (int i = 0; i < AT_ONCE; i++) {
                assertThat(drivers.get(i)
                                .await(Engines.LIMIT)
                                .requireSuccess()
                                .output()
                                .lines())
                        .hasSize(inTurn)
                        .containsOnly("[version " + (i % 2 == 0 ? wave : 0) + ", owners 1]");
            }
            levels.add(levels());
            System.out.println("After " + wave * AT_ONCE * inTurn + " applications: " + levels.get(wave - 1));
        }

        assertThat(rig.view.api("platform").findValuesAsString("id"))
                .as("the workers, since a restart would hide a leak")
                .isEqualTo(workers);
        Map<String, Long> early = levels.get(1);
        levels.get(WAVES - 1)
                .forEach((measure, last) ->
                        assertThat(last).as(measure).isLessThanOrEqualTo(early.get(measure) * 5 / 4 + 10));
    }

    @Test
    void fullLoadEvictsNobodyAndASmallJobStillGetsThrough() throws Exception {
        JsonNode before = rig.view.api("platform");
        try (Rig.Play load = rig.play("Culprits.burn")) {
            load.awaitSignals("burning", 2);
            List<Long> millis = new ArrayList<>();
            for (long end = System.nanoTime() + LOAD_SECONDS * 1_000_000_000L;
                    System.nanoTime() < end;
                    Thread.sleep(3000)) {
                try (Rig.Play small = rig.play("Victims.wordCountAndSave")) {
                    millis.add(small.finish().elapsed().toMillis());
                }
            }
            Collections.sort(millis);
            System.out.printf(
                    "%d small jobs beside the load: median %d ms, longest %d ms%n",
                    millis.size(), millis.get(millis.size() / 2), millis.get(millis.size() - 1));
            assertThat(load.resume().answer()).isEqualTo("done");
        }

        assertThat(rig.view.api("platform").findValuesAsString("id")).isEqualTo(before.findValuesAsString("id"));
        for (String executor : rig.processes("executor")) {
            assertThat(rig.iskra.data().resolve("logs/" + executor + ".log"))
                    .content()
                    .doesNotContain("declared this executor lost");
        }
    }

    /** What each process holds once the applications have ended and it has collected its garbage. */
    private static Map<String, Long> levels() throws Exception {
        eventually(() -> rig.view.api("platform").get("applications").asInt() == 0 && rig.bytesIn("store/blobs") == 0);
        Map<String, Long> levels = new TreeMap<>(Map.of("scratch MB", rig.bytesIn("work") >> 20));
        for (String process : List.of("executor-1", "executor-2", "scheduler-1", "block-1", "gateway-1")) {
            String jcmd =
                    Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
            new Running(List.of(jcmd, Long.toString(rig.view.pidOf(process)), "GC.run"), Map.of(), rig.newFolder())
                    .await(Rig.PATIENCE)
                    .requireSuccess();
            levels.put(process + " heap MB", (long) rig.view.metric(process, "jvm_gc_live_data_size_bytes") >> 20);
            levels.put(
                    process + " metaspace MB",
                    (long) rig.view.metric(process, "jvm_memory_used_bytes", "Metaspace") >> 20);
            levels.put(process + " threads", (long) rig.view.metric(process, "jvm_threads_live_threads"));
            levels.put(process + " files", (long) rig.view.metric(process, "process_files_open_files"));
        }
        return levels;
    }

    private static void build(Path jar, int version) throws Exception {
        Path classes = rig.newFolder();
        Path source = Files.writeString(
                rig.newFolder().resolve("Tenant.java"), TENANT.replace("VERSION", Integer.toString(version)));
        String spark = Checkout.current().sparkJars().stream()
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", spark, "-d", classes.toString(), source.toString()))
                .isZero();
        assertThat(java.util.spi.ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), "."))
                .isZero();
    }
}
