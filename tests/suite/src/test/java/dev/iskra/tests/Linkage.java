package dev.iskra.tests;

import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a compiled job can link against, on either engine. */
final class Linkage {
    private Linkage() {}

    static URLClassLoader openIskra() throws IOException {
        Checkout checkout = Checkout.current();
        List<Path> jars = new ArrayList<>(checkout.classPath("core/spark-api/target/classpath"));
        jars.add(checkout.jar("core/spark-api"));
        return loaderOf(jars);
    }

    static URLClassLoader openSpark() throws IOException {
        return loaderOf(Checkout.current().sparkJars());
    }

    /** Inherited ones too, since the JVM finds those. */
    static Stream<Member> members(Class<?> type) {
        return Stream.<Member[]>of(type.getMethods(), type.getConstructors(), type.getFields())
                .flatMap(Stream::of);
    }

    static String signature(Member member) {
        String prefix = Modifier.isStatic(member.getModifiers()) ? "static " : "";
        if (member instanceof Field field) {
            return prefix + field.getName() + ":" + field.getType().descriptorString();
        }
        Class<?>[] parameters = ((Executable) member).getParameterTypes();
        return member instanceof Method method
                ? prefix
                        + method.getName()
                        + MethodType.methodType(method.getReturnType(), parameters)
                                .descriptorString()
                : "<init>" + MethodType.methodType(void.class, parameters).descriptorString();
    }

    private static URLClassLoader loaderOf(List<Path> jars) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path jar : jars) {
            urls.add(jar.toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }
}
