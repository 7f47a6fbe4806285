package org.apache.spark.sql;

import dev.iskra.engine.lineage.Node;
import java.util.List;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Reads text files, on the way to an RDD. */
public class DataFrameReader {
    private final SparkContext context;

    DataFrameReader(SparkContext context) {
        this.context = context;
    }

    public Dataset<String> textFile(String path) {
        return textFile(new String[] {path});
    }

    public Dataset<String> textFile(Seq<String> paths) {
        return textFile(CollectionConverters.asJava(paths).toArray(String[]::new));
    }

    public Dataset<String> textFile(String... paths) {
        Node lines = context.iskraDriver().fileSources().packedTextFiles(List.of(paths), context.defaultParallelism());
        return new Dataset<>(new RDD<String>(context, lines).retag(String.class));
    }
}
