package dev.iskra.benchmarks.jobs;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Cuts each user's visits into sessions, from lines of {@code time,user,page,status}. */
public final class Sessions {
    private static final long PAUSE_MILLIS = 30 * 60_000;

    private Sessions() {}

    public static void main(String[] args) {
        Rounds.run("sessions", args, Sessions::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {

        JavaPairRDD<String, Long> sessions = context.textFile(inputs.get(0))
                .mapToPair(line -> {
                    String[] fields = line.split(",", -1);
                    return new Tuple2<>(fields[1], new Visit(Long.parseLong(fields[0]), fields[2]));
                })
                .groupByKey()
                .mapValues(Sessions::entryPages);
        return Digest.ofAnyOrder(sessions, user -> Digest.mix(user._1().hashCode(), user._2()));
    }

    /** A hash of the pages that begin a session. */
    private static long entryPages(Iterable<Visit> visits) {
        List<Visit> inOrder = new ArrayList<>();
        visits.forEach(inOrder::add);
        inOrder.sort(Comparator.comparingLong(visit -> visit.time));
        long hash = 0;
        long last = 0;
        for (Visit visit : inOrder) {
            if (visit.time - last > PAUSE_MILLIS) {
                hash = Digest.mix(hash, visit.page.hashCode());
            }
            last = visit.time;
        }
        return hash;
    }

    public static final class Visit implements Serializable {
        private static final long serialVersionUID = 1;

        private final long time;
        private final String page;

        Visit(long time, String page) {
            this.time = time;
            this.page = page;
        }
    }
}
