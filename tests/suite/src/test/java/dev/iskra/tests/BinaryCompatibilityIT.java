package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * A job that was compiled against Spark links against each public member of our {@code org.apache.spark} classes. A
 * member is Iskra's own, and exempt, if its name or a class in its signature says so, or it is listed here.
 */
class BinaryCompatibilityIT {
    private static final Set<String> ISKRAS_OWN = Set.of(
            "org.apache.spark.api.java.JavaRDD.<init>(Lorg/apache/spark/rdd/RDD;)V",
            "org.apache.spark.HashPartitioner.placesByHash()Z");

    private static URLClassLoader iskra;
    private static URLClassLoader spark;

    @BeforeAll
    static void openBothEngines() throws IOException {
        iskra = Linkage.openIskra();
        spark = Linkage.openSpark();
    }

    @AfterAll
    static void closeBothEngines() throws IOException {
        iskra.close();
        spark.close();
    }

    @TestFactory
    Stream<DynamicTest> eachPublicClassIsAsInSpark() throws ClassNotFoundException {
        Path core = Checkout.current().root().resolve("core");
        List<Class<?>> classes = new ArrayList<>();
        for (JavaClass found : new ClassFileImporter()
                .importPaths(core.resolve("spark-api/target/classes"), core.resolve("spark-types/target/classes"))) {
            classes.add(iskra.loadClass(found.getName()));
        }
        assertThat(classes).extracting(Class::getSimpleName).contains("JavaRDD", "Function2");
        return classes.stream()
                .filter(ours -> Modifier.isPublic(ours.getModifiers()))
                // Spark 4 lacks these, and OlderJarsIT links a jar of Spark 2 against them.
                .filter(ours -> !ours.getName().startsWith("org.apache.spark.Accumul"))
                .sorted(Comparator.comparing(Class::getName))
                .map(ours ->
                        DynamicTest.dynamicTest(ours.getName(), () -> compare(ours, spark.loadClass(ours.getName()))));
    }

    private static void compare(Class<?> ours, Class<?> theirs) {
        assertThat(ours.isInterface()).as("whether %s is an interface", ours).isEqualTo(theirs.isInterface());
        // A job may pass an instance wherever Spark's class would do, if we have that type at all.
        assertThat(supertypes(ours).toList())
                .as("the supertypes of %s", ours)
                .containsAll(supertypes(theirs)
                        .filter(BinaryCompatibilityIT::isOnIskrasClassPath)
                        // Its members are protected, so it counts only for the class that jobs extend.
                        .filter(name -> !name.endsWith(".Logging")
                                || ours.getSimpleName().equals("RDD"))
                        .toList());
        List<String> absent = new ArrayList<>(Linkage.members(ours)
                .filter(member -> member.getDeclaringClass() == ours && !member.isSynthetic())
                .map(Linkage::signature)
                .filter(signature -> !signature.startsWith("iskra")
                        && !signature.contains("Ldev/iskra/")
                        && !ISKRAS_OWN.contains(ours.getName() + "." + signature))
                .toList());
        absent.removeAll(Linkage.members(theirs).map(Linkage::signature).toList());
        assertThat(absent).as("members of %s that Spark lacks", ours).isEmpty();
    }

    private static boolean isOnIskrasClassPath(String className) {
        return iskra.getResource(className.replace('.', '/') + ".class") != null;
    }

    private static Stream<String> supertypes(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .flatMap(parent -> Stream.concat(Stream.of(parent.getName()), supertypes(parent)));
    }
}
