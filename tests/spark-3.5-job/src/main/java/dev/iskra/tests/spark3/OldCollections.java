package dev.iskra.tests.spark3;

import java.util.List;
import org.apache.spark.SparkConf;
import scala.collection.JavaConverters;

/** Touches a collection whose type changed in Scala 2.13. */
public final class OldCollections {
    private OldCollections() {}

    public static void main(String[] args) {
        new SparkConf().setJars(JavaConverters.asScalaBuffer(List.of(args)).toSeq());
    }
}
