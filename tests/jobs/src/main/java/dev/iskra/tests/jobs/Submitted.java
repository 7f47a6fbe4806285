package dev.iskra.tests.jobs;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Shows what spark-submit gave it. The first argument says what. */
public final class Submitted {
    private Submitted() {}

    public static void main(String[] args) throws Exception {
        List<String> rest = List.of(args).subList(1, args.length);
        switch (args[0]) {
            case "settings" -> settings(rest);
            case "echo" -> System.out.println(String.join("|", rest));
            case "throw" -> throw new IllegalStateException(rest.get(0));
            case "exit" -> System.exit(Integer.parseInt(rest.get(0)));
            case "succeedAtTry" -> {
                Path tries = Files.writeString(
                        Path.of(rest.get(1)), "x", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                System.out.println("try " + Files.size(tries));
                System.exit(Files.size(tries) < Integer.parseInt(rest.get(0)) ? 1 : 0);
            }
            default -> {
                try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
                    run(context, args[0], rest);
                }
            }
        }
    }

    private static void settings(List<String> keys) {
        SparkConf conf = new SparkConf();
        for (String key : keys) {
            System.out.println(key + "=" + conf.get(key, "unset"));
        }
        System.out.println("x=" + System.getProperty("x") + " own=" + System.getProperty("own.key"));
        System.out.println("heap="
                + java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                        .filter(option -> option.startsWith("-Xmx"))
                        .toList());
        System.out.println("native=" + System.getProperty("java.library.path").startsWith("/opt/native"));
        System.out.println("resource=" + resource("resource.txt"));
    }

    private static void run(JavaSparkContext context, String what, List<String> names) throws InterruptedException {
        JavaRDD<Integer> tasks = context.parallelize(Observe.range(6), 6);
        if (what.equals("hang")) {
            System.out.println("counted " + tasks.count());
            Thread.sleep(Long.MAX_VALUE);
        }
        for (String name : names) {
            System.out.println(name + " "
                    + tasks.map(n -> name.startsWith("resource:")
                                    ? resource(name.substring("resource:".length()))
                                    : Files.readString(Path.of(SparkFiles.get(name))))
                            .distinct()
                            .collect());
        }
    }

    private static String resource(String name) {
        try (InputStream content =
                Thread.currentThread().getContextClassLoader().getResourceAsStream(name)) {
            return content == null ? "none" : new String(content.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
