package dev.iskra.testjobs;

import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** The jobs that the tests submit; the first argument chooses one. */
public final class Jobs {
    private Jobs() {}

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "echo" -> System.out.println(String.join("|", args));
            case "setting" -> System.out.println(new SparkConf().get(args[1]));
            case "heap" -> System.out.println(Runtime.getRuntime().maxMemory() >> 20);
            case "throw" -> throw new IllegalStateException("the job's own");
            default -> {
                try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
                    run(context, args);
                }
            }
        }
    }

    private static void run(JavaSparkContext context, String[] args) throws InterruptedException {
        JavaRDD<Integer> numbers = context.parallelize(List.of(1, 2, 3, 4), 4);
        switch (args[0]) {
            case "save" -> numbers.saveAsTextFile(args[1]);
            case "fail" -> numbers.map(Jobs::refuse).count();
            case "hang" -> {
                System.out.println(numbers.count());
                Thread.sleep(Long.MAX_VALUE);
            }
            default -> throw new IllegalArgumentException(args[0]);
        }
    }

    private static int refuse(int number) {
        throw new IllegalStateException("a task's own");
    }
}
