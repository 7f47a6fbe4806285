package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Iskra has every public member of Spark's Java API. */
class ApiCoverageIT {

    // These take a type of Spark SQL's streaming, and so do not link on Spark's own core either.
    private static final Pattern STREAMING = Pattern.compile("GroupsWithStateFunction");

    // A dollar sign marks what Scala's compiler made: companions, lambdas, trait statics and default arguments.
    private static final Pattern API_CLASS = Pattern.compile("org/apache/spark/api/java/(function/)?[A-Z]\\w*\\.class");

    @Test
    void noMemberIsMissing() throws Exception {
        assertThat(missing()).isEmpty();
    }

    private static List<String> missing() throws IOException, ClassNotFoundException {
        Set<String> missing = new TreeSet<>();
        try (URLClassLoader iskra = Linkage.openIskra();
                URLClassLoader spark = Linkage.openSpark()) {
            for (String file : apiClassFiles()) {
                String name = file.replace(".class", "").replace('/', '.');
                Class<?> theirs = spark.loadClass(name);
                if (!Modifier.isPublic(theirs.getModifiers())) {
                    continue;
                }
                if (iskra.getResource(file) == null) {
                    missing.add(name);
                    continue;
                }
                Set<String> ours = Linkage.members(iskra.loadClass(name))
                        .map(Linkage::signature)
                        .collect(Collectors.toSet());
                Linkage.members(theirs)
                        .filter(ApiCoverageIT::isHandwritten)
                        .map(Linkage::signature)
                        .filter(signature -> !ours.contains(signature))
                        .forEach(signature -> missing.add(name + " " + signature));
            }
        }
        return List.copyOf(missing);
    }

    private static boolean isHandwritten(Member member) {
        return !member.isSynthetic()
                && !member.getName().contains("$")
                && !(member instanceof Method method && method.isBridge());
    }

    private static List<String> apiClassFiles() throws IOException {
        List<String> files = new ArrayList<>();
        for (Path jar : Checkout.current().sparkJars()) {
            try (JarFile entries = new JarFile(jar.toFile())) {
                entries.stream()
                        .map(JarEntry::getName)
                        .filter(API_CLASS.asMatchPredicate())
                        .filter(STREAMING.asPredicate().negate())
                        .forEach(files::add);
            }
        }
        assertThat(files)
                .contains(
                        "org/apache/spark/api/java/JavaRDD.class",
                        "org/apache/spark/api/java/function/Function2.class");
        return files;
    }
}
