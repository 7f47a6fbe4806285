package dev.iskra.tests.jobs;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Runs many cases in one JVM. The arguments are a scratch folder and then classes of this package, each of whose public
 * static methods is a case. A case may take the shared context, Java's or Scala's, and an empty folder of its own; one that takes nothing
 * runs while no context is active.
 *
 * <p>Each line of output is {@code KIND NAME TEXT}, with tabs between. The kinds are {@code planned}, {@code expects},
 * {@code returned} and {@code threw}.
 */
public final class Cases {
    private Cases() {}

    public static void main(String[] args) throws Exception {
        Path scratch = Path.of(args[0]);
        List<Method> cases = new ArrayList<>();
        for (String suite : List.of(args).subList(1, args.length)) {
            Stream.of(Class.forName(Cases.class.getPackageName() + "." + suite).getDeclaredMethods())
                    .filter(method -> Modifier.isPublic(method.getModifiers()))
                    .sorted(Comparator.comparing(Method::getName))
                    .forEach(cases::add);
        }
        for (Method method : cases) {
            print("planned", method, "");
            if (method.isAnnotationPresent(Gives.class)) {
                print("expects", method, method.getAnnotation(Gives.class).value());
            }
        }
        for (Method method : cases) {
            if (method.getParameterCount() == 0) {
                run(method);
            }
        }
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("cases"))) {
            for (Method method : cases) {
                if (method.getParameterCount() == 1) {
                    run(method, contextFor(method, context));
                } else if (method.getParameterCount() == 2) {
                    run(method, contextFor(method, context), Files.createDirectories(scratch.resolve(nameOf(method))));
                }
            }
        }
    }

    private static void run(Method method, Object... arguments) throws IllegalAccessException {
        try {
            print("returned", method, String.valueOf(method.invoke(null, arguments)));
        } catch (InvocationTargetException e) {
            java.io.StringWriter trace = new java.io.StringWriter();
            e.getCause().printStackTrace(new java.io.PrintWriter(trace));
            print("threw", method, trace.toString());
        }
    }

    private static Object contextFor(Method method, JavaSparkContext context) {
        return method.getParameterTypes()[0] == SparkContext.class ? context.sc() : context;
    }

    private static String nameOf(Method method) {
        return method.getDeclaringClass().getSimpleName() + "." + method.getName();
    }

    /** Escapes all but printable ASCII, so that a line stays a line whatever the locale. */
    private static void print(String kind, Method method, String text) {
        String escaped = text.chars()
                .mapToObj(unit -> unit >= ' ' && unit <= '~' ? Character.toString(unit) : "<%04x>".formatted(unit))
                .collect(Collectors.joining());
        System.out.println(kind + "\t" + nameOf(method) + "\t" + escaped);
    }
}
