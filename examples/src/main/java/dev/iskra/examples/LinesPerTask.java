package dev.iskra.examples;

import java.math.BigInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Gives each task N lines with Hadoop's NLineInputFormat, which suits a small file whose lines each mean much work.
 * Here a line is a number, and the work is to find the next prime.
 */
public final class LinesPerTask {
    private LinesPerTask() {}

    public static void main(String[] args) {
        if (args.length != 2) {
            System.err.println("Usage: LinesPerTask NUMBERS N");
            System.exit(2);
        }

        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("Lines per task"))) {
            Configuration configuration = new Configuration(context.hadoopConfiguration());
            configuration.setInt(NLineInputFormat.LINES_PER_MAP, Integer.parseInt(args[1]));
            context.newAPIHadoopFile(args[0], NLineInputFormat.class, LongWritable.class, Text.class, configuration)
                    .map(line -> line._2().toString().strip())
                    .filter(line -> !line.isEmpty())
                    .map(number -> new BigInteger(number).nextProbablePrime())
                    .glom()
                    .collect()
                    .forEach(System.out::println);
        }
    }
}
