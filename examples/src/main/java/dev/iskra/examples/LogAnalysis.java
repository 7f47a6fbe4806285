package dev.iskra.examples;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.LongAccumulator;

/** Sums up web server logs in the Common Log Format, and saves the requests that failed, compressed. */
public final class LogAnalysis {
    private static final Pattern LINE =
            Pattern.compile("\\S+ \\S+ \\S+ \\[[^]]+] \"\\S+ (\\S+)[^\"]*\" (\\d{3}) (\\d{1,18}|-).*");

    private record Request(String path, int status, long bytes) implements Serializable {}

    private LogAnalysis() {}

    public static void main(String[] args) {
        if (args.length != 2) {
            System.err.println("Usage: LogAnalysis LOGS OUTPUT");
            System.exit(2);
        }

        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("Log analysis"))) {
            LongAccumulator unparsed = context.sc().longAccumulator("unparsed lines");
            JavaRDD<Request> requests = context.textFile(args[0]).flatMap(line -> {
                Matcher fields = LINE.matcher(line);
                if (!fields.matches()) {
                    unparsed.add(1);
                    return Collections.emptyIterator();
                }
                long bytes = fields.group(3).equals("-") ? 0 : Long.parseLong(fields.group(3));
                return List.of(new Request(fields.group(1), Integer.parseInt(fields.group(2)), bytes))
                        .iterator();
            });
            requests.cache();

            System.out.println("bytes\t" + requests.map(Request::bytes).fold(0L, Long::sum));
            System.out.println("unparsed\t" + unparsed.value());
            new TreeMap<>(requests.map(Request::status).countByValue())
                    .forEach((status, count) -> System.out.println(status + "\t" + count));
            requests.filter(request -> request.status() >= 400)
                    .map(request -> request.status() + "\t" + request.path())
                    .saveAsTextFile(args[1], GzipCodec.class);
        }
    }
}
