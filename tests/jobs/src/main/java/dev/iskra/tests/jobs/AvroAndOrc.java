package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.mapreduce.AvroKeyInputFormat;
import org.apache.avro.mapreduce.AvroKeyOutputFormat;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.orc.TypeDescription;
import org.apache.orc.mapred.OrcStruct;
import org.apache.orc.mapreduce.OrcInputFormat;
import org.apache.orc.mapreduce.OrcOutputFormat;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Saves three records in each format below the folder that is its argument, and prints what the cache then keeps of them. */
@SuppressWarnings("unchecked")
public final class AvroAndOrc {
    private static final Schema AVRO =
            SchemaBuilder.record("Row").fields().requiredString("name").endRecord();
    private static final String ORC = "struct<name:string>";

    private AvroAndOrc() {}

    public static void main(String[] args) throws IOException {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("Avro and ORC"))) {
            System.out.println(avro(context, args[0] + "/avro"));
            System.out.println(orc(context, args[0] + "/orc"));
        }
    }

    private static Object avro(JavaSparkContext context, String path) throws IOException {
        Job job = Job.getInstance();
        AvroJob.setOutputKeySchema(job, AVRO);
        context.parallelize(range(3), 1)
                .mapToPair(n -> new Tuple2<>(
                        new AvroKey<>(new GenericRecordBuilder(AVRO)
                                .set("name", "v" + n)
                                .build()),
                        NullWritable.get()))
                .saveAsNewAPIHadoopFile(
                        path, AvroKey.class, NullWritable.class, AvroKeyOutputFormat.class, job.getConfiguration());
        return context.newAPIHadoopFile(
                        path, AvroKeyInputFormat.class, AvroKey.class, NullWritable.class, new Configuration())
                .keys()
                .cache()
                .map(key -> ((AvroKey<GenericRecord>) key).datum().get("name").toString())
                .collect();
    }

    private static Object orc(JavaSparkContext context, String path) {
        Configuration configuration = new Configuration();
        configuration.set("orc.mapred.output.schema", ORC);
        context.parallelize(range(3), 1)
                .mapToPair(n -> {
                    OrcStruct row = new OrcStruct(TypeDescription.fromString(ORC));
                    row.setFieldValue("name", new Text("v" + n));
                    return new Tuple2<>(NullWritable.get(), row);
                })
                .saveAsNewAPIHadoopFile(
                        path, NullWritable.class, OrcStruct.class, OrcOutputFormat.class, configuration);
        return context.newAPIHadoopFile(
                        path, OrcInputFormat.class, NullWritable.class, OrcStruct.class, new Configuration())
                .values()
                .cache()
                .map(row -> ((OrcStruct) row).getFieldValue("name").toString())
                .collect();
    }
}
