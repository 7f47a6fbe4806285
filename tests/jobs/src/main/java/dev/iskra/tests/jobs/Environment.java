package dev.iskra.tests.jobs;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.SerializationStream;
import org.apache.spark.serializer.SerializerInstance;
import scala.Tuple2;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/** Serializers, SparkEnv and the Scala context as Java jobs reach them. */
public final class Environment {
    private static final ClassTag<Object> ANY = ClassTag.Any();

    private Environment() {}

    static final class Plain {
        int number;
    }

    public static Object tasksHaveTheApplicationsEnv(JavaSparkContext context) {
        return context.parallelize(List.of("a"), 1)
                .map(text -> {
                    SerializerInstance serializer = SparkEnv.get().serializer().newInstance();
                    Object copy = serializer.deserialize(serializer.serialize(new Tuple2<>(text, 1), ANY), ANY);
                    return List.of(
                            copy,
                            SparkEnv.get().conf().get("spark.test.given"),
                            SparkEnv.get().serializer().getClass().getName());
                })
                .collect();
    }

    public static Object executorIdTellsTheDriversJvm(JavaSparkContext context) {
        boolean inDriver = context.parallelize(List.of(1), 1)
                .map(n -> SparkEnv.get().executorId())
                .first()
                .equals("driver");
        return List.of(context.env().executorId(), inDriver == context.isLocal());
    }

    public static Object thereIsNoEnvWithoutAContext() {
        new JavaSparkContext(new SparkConf()).stop();
        return SparkEnv.get();
    }

    public static Object javaSerializerWritesTheStandardForm(JavaSparkContext context) throws Exception {
        ByteBuffer bytes = new JavaSerializer(context.getConf()).newInstance().serialize(List.of(1, 2), ANY);
        byte[] copy = new byte[bytes.remaining()];
        bytes.get(copy);
        return new ObjectInputStream(new ByteArrayInputStream(copy)).readObject();
    }

    public static Object kryoStreamsAnyClass(JavaSparkContext context) {
        SerializerInstance kryo = new KryoSerializer(context.getConf()).newInstance();
        Plain plain = new Plain();
        plain.number = 7;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (SerializationStream stream = kryo.serializeStream(bytes)) {
            stream.writeObject(plain, ANY).writeObject(null, ANY).writeObject("end", ANY);
        }
        List<Object> read = new ArrayList<>();
        CollectionConverters.asJava(kryo.deserializeStream(new ByteArrayInputStream(bytes.toByteArray()))
                        .asIterator())
                .forEachRemaining(read::add);
        read.set(0, ((Plain) read.get(0)).number);
        return read;
    }

    public static Object registeredClassesAreASetting() {
        SparkConf conf = new SparkConf(false)
                .registerKryoClasses(new Class<?>[] {Plain.class})
                .registerKryoClasses(new Class<?>[] {String.class, Plain.class});
        return conf.toDebugString();
    }

    public static Object ranges(JavaSparkContext context) {
        return Stream.of(
                        new long[] {0, 10, 1, 3},
                        new long[] {10, 0, -3, 2},
                        new long[] {5, 0, 1, 2},
                        new long[] {1, 3, 1, 4},
                        new long[] {Long.MIN_VALUE, Long.MAX_VALUE, Long.MAX_VALUE / 2, 2})
                .map(of -> Observe.partitions(
                        context.sc().range(of[0], of[1], of[2], (int) of[3]).toJavaRDD()))
                .toList();
    }

    public static Object scalaContext(JavaSparkContext context) {
        SparkContext scala = context.sc();
        RDD<Object> letters = scala.parallelize(
                CollectionConverters.asScala(List.<Object>of("a", "b", "c")).toList(), 2, ANY);
        RDD<Object> all = scala.union(
                        letters,
                        CollectionConverters.asScala(List.of(scala.emptyRDD(ANY), letters))
                                .toList(),
                        ANY)
                .cache();
        List<Object> seen = List.of(
                Observe.partitions(all.toJavaRDD()),
                scala.getPersistentRDDs().contains(all.id()),
                scala.broadcast("sent", ANY).value(),
                scala.deployMode(),
                scala.applicationAttemptId(),
                context.resources(),
                context.getReadOnlyConf().get("spark.test.given"));
        all.unpersist(true);
        return seen;
    }
}
