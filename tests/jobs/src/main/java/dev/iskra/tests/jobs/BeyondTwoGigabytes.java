package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.StorageLevels;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;

/** More bytes in one piece than an array can hold, for a JVM with much less. */
public final class BeyondTwoGigabytes {
    private static final int CHUNKS = 2100;
    private static final int CHUNK_BYTES = 1 << 20;

    private BeyondTwoGigabytes() {}

    @Gives("[2100, 2100]")
    public static Object oneBlockAndOneCachedPartition(JavaSparkContext context) {
        JavaPairRDD<Integer, byte[]> cached = context.parallelize(range(CHUNKS), 1)
                .mapToPair(n -> new Tuple2<>(n, chunk(n)))
                .partitionBy(new HashPartitioner(1))
                .persist(StorageLevels.DISK_ONLY);
        List<Long> counts = List.of(
                cached.count(),
                cached.filter(pair -> Arrays.equals(pair._2(), chunk(pair._1())))
                        .count());
        cached.unpersist();
        return counts;
    }

    @Gives("2100")
    public static Object oneBroadcast(JavaSparkContext context) {
        Broadcast<Verbose> broadcast = context.broadcast(new Verbose());
        int intact = context.parallelize(range(1), 1)
                .map(n -> broadcast.value().intactChunks)
                .first();
        broadcast.destroy();
        return intact;
    }

    private static byte[] chunk(int number) {
        byte[] chunk = new byte[CHUNK_BYTES];
        Arrays.fill(chunk, (byte) number);
        return chunk;
    }

    /** Serializes to far more than it takes of the heap. */
    private static final class Verbose implements Serializable {
        private static final long serialVersionUID = 1;

        @SuppressWarnings("UnusedVariable") // It makes the value look large.
        final byte[] ballast = new byte[10 * CHUNK_BYTES];

        transient int intactChunks;

        private void writeObject(ObjectOutputStream target) throws IOException {
            target.defaultWriteObject();
            for (int n = 0; n < CHUNKS; n++) {
                target.write(chunk(n));
            }
        }

        private void readObject(ObjectInputStream source) throws IOException, ClassNotFoundException {
            source.defaultReadObject();
            byte[] read = new byte[CHUNK_BYTES];
            for (int n = 0; n < CHUNKS; n++) {
                source.readFully(read);
                intactChunks += Arrays.equals(read, chunk(n)) ? 1 : 0;
            }
        }
    }
}
