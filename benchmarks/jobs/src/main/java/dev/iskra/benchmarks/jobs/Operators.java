package dev.iskra.benchmarks.jobs;

import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDDLike;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Times each operator alone, over cached records. The arguments are the number of rounds, a file of
 * {@code time,user,page,status} and the operators to time, which by default are all.
 */
public final class Operators {
    private Operators() {}

    public static void main(String[] args) {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("operators"))) {
            Map<String, Callable<Object>> all = new OperatorCalls(context, args[1]).byName();
            List<String> chosen = args.length > 2 ? List.of(args).subList(2, args.length) : List.copyOf(all.keySet());
            for (String name : chosen) {
                Callable<Object> call = all.get(name);
                if (call == null) {
                    throw new IllegalArgumentException(name + " is none of " + new TreeSet<>(all.keySet()));
                }
                Rounds.time(name, Integer.parseInt(args[0]), () -> finish(call.call()));
            }
        }
    }

    /** A transformation's records are all read, on the clock. */
    private static Callable<String> finish(Object result) {
        if (result instanceof JavaRDDLike<?, ?> rdd) {
            String digest = Digest.ofAnyOrder(rdd, Contents::hash);
            return () -> digest;
        }
        return () -> Long.toHexString(Contents.hash(result));
    }
}
