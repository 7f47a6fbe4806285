package dev.iskra.tests.jobs;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Runs one method of this package, given as {@code CLASS.METHOD}, with a context and the folder through which it and a
 * test signal to each other. Prints what it returns, or the message of the {@link SparkException} that it throws.
 */
public final class Scene {
    private Scene() {}

    public static void main(String[] args) throws ReflectiveOperationException, IOException {
        String[] name = args[0].split("\\.", 2);
        Method scene = Class.forName(Scene.class.getPackageName() + "." + name[0])
                .getDeclaredMethod(name[1], JavaSparkContext.class, String.class);
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName(args[0]))) {
            Files.writeString(Path.of(args[1], "application"), context.sc().applicationId());
            System.out.println(scene.invoke(null, context, args[1]));
        } catch (InvocationTargetException e) {
            if (!(e.getCause() instanceof SparkException failure)) {
                throw e;
            }
            System.out.println(failure.getMessage());
        }
    }
}
