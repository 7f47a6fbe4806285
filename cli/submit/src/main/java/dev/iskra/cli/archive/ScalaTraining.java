package dev.iskra.cli.archive;

import java.io.Serializable;
import java.util.List;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.PairRDDFunctions;
import org.apache.spark.rdd.RDD;
import org.apache.spark.rdd.RDD$;
import scala.Function1;
import scala.Function2;
import scala.Predef$;
import scala.Tuple2;
import scala.collection.ArrayOps$;
import scala.collection.IterableOnce;
import scala.math.Ordering;
import scala.reflect.ClassTag;
import scala.runtime.RichInt$;

/** Makes the calls that Scala's compiler would, for the part of {@link TrainingJob} that Scala jobs gain from. */
final class ScalaTraining {
    /** What Scala's lambdas link through. */
    private static final List<String> RUNTIME = List.of(
            "LambdaDeserialize",
            "LambdaDeserializer$",
            "java8.JFunction1$mcII$sp",
            "java8.JFunction2$mcIII$sp",
            "java8.JFunction2$mcDDD$sp",
            "java8.JFunction2$mcJJJ$sp");

    private ScalaTraining() {}

    static void run(SparkContext context, String text) throws ClassNotFoundException {
        for (String name : RUNTIME) {
            Class.forName("scala.runtime." + name);
        }
        ClassTag<String> strings = ClassTag.apply(String.class);
        RDD<Tuple2<String, Integer>> ones = context.textFile(text, 2)
                .flatMap(
                        (Function1<String, IterableOnce<String>> & Serializable)
                                line -> Predef$.MODULE$.wrapRefArray(line.split(" ", -1)),
                        strings)
                .map(
                        (Function1<String, Tuple2<String, Integer>> & Serializable) word -> new Tuple2<>(word, 1),
                        ClassTag.apply(Tuple2.class));
        PairRDDFunctions<String, Integer> pairs = RDD$.MODULE$.rddToPairRDDFunctions(
                ones, strings, ClassTag.apply(Integer.class), Ordering.String$.MODULE$);
        Object counts = pairs.reduceByKey((Function2<Integer, Integer, Integer> & Serializable) Integer::sum)
                .collect();
        System.out.println(ArrayOps$.MODULE$.toSeq$extension(counts).toList() + " " + pairs.countByKey()
                + pairs.collectAsMap() + pairs.groupByKey().first());
        System.out.println(context.parallelize(RichInt$.MODULE$.to$extension(1, 9), 2, ClassTag.Int())
                .count());
    }
}
