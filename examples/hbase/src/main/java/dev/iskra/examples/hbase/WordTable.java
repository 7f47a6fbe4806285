package dev.iskra.examples.hbase;

import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableInputFormat;
import org.apache.hadoop.hbase.mapreduce.TableOutputFormat;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/**
 * Counts the words of a text into an HBase table that has the column family {@code word}, and prints the table. It
 * finds HBase through hbase-site.xml in HADOOP_CONF_DIR, or through {@code spark.hadoop.hbase.zookeeper.quorum}.
 */
public final class WordTable {
    private static final byte[] FAMILY = Bytes.toBytes("word");
    private static final byte[] COUNT = Bytes.toBytes("count");

    private WordTable() {}

    public static void main(String[] args) {
        if (args.length != 2) {
            System.err.println("Usage: WordTable FILE TABLE");
            System.exit(2);
        }

        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("Word table"))) {
            Configuration hbase = HBaseConfiguration.create(context.hadoopConfiguration());
            hbase.set(TableOutputFormat.OUTPUT_TABLE, args[1]);
            hbase.set(TableInputFormat.INPUT_TABLE, args[1]);
            hbase.setClass(Job.OUTPUT_FORMAT_CLASS_ATTR, TableOutputFormat.class, OutputFormat.class);

            context.textFile(args[0])
                    .flatMap(line -> Arrays.asList(line.split("\\s+", -1)).iterator())
                    .filter(word -> !word.isEmpty())
                    .mapToPair(word -> new Tuple2<>(word, 1L))
                    .reduceByKey(Long::sum)
                    .mapToPair(counted -> new Tuple2<>(
                            new ImmutableBytesWritable(),
                            new Put(Bytes.toBytes(counted._1())).addColumn(FAMILY, COUNT, Bytes.toBytes(counted._2()))))
                    .saveAsNewAPIHadoopDataset(hbase);

            context.newAPIHadoopRDD(hbase, TableInputFormat.class, ImmutableBytesWritable.class, Result.class)
                    .map(row -> Bytes.toString(row._1().copyBytes()) + "\t"
                            + Bytes.toLong(row._2().getValue(FAMILY, COUNT)))
                    .toLocalIterator()
                    .forEachRemaining(System.out::println);
        }
    }
}
