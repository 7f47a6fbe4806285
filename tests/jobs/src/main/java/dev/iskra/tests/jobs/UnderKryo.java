package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.serializer.KryoRegistrator;
import org.apache.spark.serializer.KryoSerializer;

/** With Spark's Kryo setting, classes need not be serializable, and the job's own serializers run. */
public final class UnderKryo {
    private UnderKryo() {}

    @Gives("[10, 10, [(0,2), (1,4)], [(0,2), (1,4)]]")
    public static Object zeroValues() {
        try (JavaSparkContext context = start()) {
            JavaRDD<Integer> numbers = context.parallelize(range(5), 2);
            JavaPairRDD<Integer, Integer> pairs =
                    context.parallelize(range(4), 2).keyBy(n -> n % 2);
            Unserializable zero = new Unserializable(0);
            Function2<Unserializable, Integer, Unserializable> add = (sum, n) -> new Unserializable(sum.number + n);
            Function2<Unserializable, Unserializable, Unserializable> merge = (sum, more) -> add.call(sum, more.number);
            return List.of(
                    numbers.map(Unserializable::new).reduce(merge).number,
                    numbers.map(Unserializable::new).treeReduce(merge).number,
                    sorted(pairs.aggregateByKey(zero, add, merge)
                            .mapValues(sum -> sum.number)
                            .collect()),
                    sorted(pairs.mapValues(Unserializable::new)
                            .foldByKey(zero, merge)
                            .mapValues(sum -> sum.number)
                            .collect()));
        }
    }

    @Gives("[0, 1, 2, 3, 4, 5]")
    public static Object keysOfASort() {
        try (JavaSparkContext context = start()) {
            Comparator<Unserializable> order =
                    (Comparator<Unserializable> & Serializable) (left, right) -> left.number - right.number;
            return context.parallelize(range(6), 2)
                    .keyBy(n -> new Unserializable(5 - n))
                    .sortByKey(order)
                    .map(pair -> pair._1().number)
                    .collect();
        }
    }

    @Gives("[a!, b!]")
    public static Object registratorAndItsSerializerRun() {
        try (JavaSparkContext context = start()) {
            return sorted(context.parallelize(List.of("a", "b"), 2)
                    .map(Marked::new)
                    .repartition(3)
                    .map(marked -> marked.text)
                    .collect());
        }
    }

    private static JavaSparkContext start() {
        return new JavaSparkContext(new SparkConf()
                .setAppName("kryo")
                .set("spark.serializer", KryoSerializer.class.getName())
                .set("spark.kryo.registrator", Registrator.class.getName()));
    }

    private static final class Marked {
        final String text;

        Marked(String text) {
            this.text = text;
        }
    }

    public static final class Registrator implements KryoRegistrator {
        @Override
        public void registerClasses(Kryo kryo) {
            kryo.register(Marked.class, new Serializer<Marked>() {
                @Override
                public void write(Kryo unused, Output output, Marked marked) {
                    output.writeString(marked.text);
                }

                @Override
                public Marked read(Kryo unused, Input input, Class<Marked> type) {
                    String text = input.readString();
                    return new Marked(text.endsWith("!") ? text : text + "!");
                }
            });
        }
    }
}
