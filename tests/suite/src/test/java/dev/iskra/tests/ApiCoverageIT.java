package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Files;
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

/**
 * The public members of Spark's Java API that Iskra lacks are exactly those on the pending list, where a class's name
 * alone stands for the whole class. {@code -Diskra.pending.rewrite=true} writes the list anew.
 */
class ApiCoverageIT {
    private static final String PENDING = "tests/suite/src/test/resources/pending-api.txt";
    // These take a type of Spark SQL's streaming, and so do not link on Spark's own core either.
    private static final Pattern STREAMING = Pattern.compile("GroupsWithStateFunction");
    private static final String REWRITE = "iskra.pending.rewrite";
    // A dollar sign marks what Scala's compiler made: companions, lambdas, trait statics and default arguments.
    private static final Pattern API_CLASS = Pattern.compile("org/apache/spark/api/java/(function/)?[A-Z]\\w*\\.class");

    @Test
    void onlyPendingMembersAreMissing() throws Exception {
        List<String> missing = missing();
        Path list = Checkout.current().root().resolve(PENDING);
        if (Boolean.getBoolean(REWRITE)) {
            Files.write(list, missing);
        }
        List<String> pending = Files.readAllLines(list);
        assertThat(missing.stream().filter(line -> !pending.contains(line)))
                .as("members of Spark's Java API that are missing, and not in %s", PENDING)
                .isEmpty();
        assertThat(pending.stream().filter(line -> !missing.contains(line)))
                .as("lines of %s that are no longer missing; -D%s=true drops them", PENDING, REWRITE)
                .isEmpty();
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
