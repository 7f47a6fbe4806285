package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Iskra has each member that Scala's RDD programs may call, and a Scala test job calls each. */
class ScalaCoverageIT {
    private static final String SPARK = "org.apache.spark.";
    private static final String LOGGING = SPARK + "internal.Logging";

    private static final List<String> CLASSES = List.of(
            "SparkContext",
            "rdd.RDD",
            "rdd.PairRDDFunctions",
            "rdd.OrderedRDDFunctions",
            "rdd.DoubleRDDFunctions",
            "rdd.SequenceFileRDDFunctions",
            "rdd.AsyncRDDActions",
            "FutureAction",
            "Partition",
            "Partitioner",
            "HashPartitioner",
            "RangePartitioner",
            "NarrowDependency",
            "OneToOneDependency",
            "RangeDependency",
            "internal.Logging");

    /** The one makes Spark SQL's errors, and the other tells of Spark's own build. */
    private static final Set<String> LEFT_OUT = Set.of(SPARK + "SparkException$", SPARK + "package$");

    /** Only Spark can make the argument of the one, and an overload always wins over the other's default. */
    private static final Set<String> UNCALLABLE =
            Set.of(SPARK + "SparkEnv$ set", LOGGING + " initializeLogIfNecessary$default$2");

    private static final Map<String, List<Executable>> WANTED = new TreeMap<>();

    private static URLClassLoader spark;
    private static URLClassLoader jobs;

    @BeforeAll
    static void askScalasReflection() throws Exception {
        spark = Linkage.openSpark();
        jobs = new URLClassLoader(
                new URL[] {Checkout.current().jar("tests/jobs").toUri().toURL()}, spark);
        Class<?> members = jobs.loadClass("dev.iskra.tests.jobs.ScalaMembers");
        Method isOffered = members.getMethod("isOffered", Class.class);
        Set<String> names = new TreeSet<>();
        CLASSES.forEach(name -> names.add(SPARK + name));
        for (String own : iskrasClasses()) {
            String companion = own.endsWith("$") ? own : own + "$";
            if (spark.getResource(companion.replace('.', '/') + ".class") != null
                    && (own.equals(companion) || (boolean) isOffered.invoke(null, spark.loadClass(companion)))) {
                names.add(companion);
            }
        }
        names.removeAll(LEFT_OUT);
        for (String name : names) {
            List<?> found = (List<?>) members.getMethod("of", Class.class).invoke(null, spark.loadClass(name));
            WANTED.put(
                    name,
                    found.stream()
                            .map(Executable.class::cast)
                            .filter(member -> !UNCALLABLE.contains(name + " " + member.getName()))
                            .toList());
        }
    }

    @AfterAll
    static void close() throws IOException {
        jobs.close();
        spark.close();
    }

    @Test
    void theListIsWhole() {
        assertThat(signatures("SparkContext")).contains("textFile$default$2()I");
        assertThat(signatures("SparkEnv$")).contains("get()Lorg/apache/spark/SparkEnv;");
        assertThat(signatures("sql.SparkSession$")).contains("clearActiveSession()V");
        assertThat(signatures("internal.Logging")).contains("logInfo(Lscala/Function0;)V");
        assertThat(signatures("rdd.PairRDDFunctions$")).hasSize(1);
        assertThat(WANTED.values().stream().flatMap(List::stream)).hasSizeGreaterThan(450);
    }

    @Test
    void noMemberIsMissing() throws Exception {
        List<String> missing = new ArrayList<>();
        try (URLClassLoader iskra = Linkage.openIskra()) {
            for (String name : WANTED.keySet()) {
                List<String> present = iskra.getResource(name.replace('.', '/') + ".class") == null
                        ? List.of()
                        : Linkage.members(iskra.loadClass(name))
                                .map(Linkage::signature)
                                .toList();
                WANTED.get(name).stream()
                        .map(Linkage::signature)
                        .filter(signature -> !present.contains(signature))
                        .forEach(signature -> missing.add(name + " " + signature));
            }
        }
        assertThat(missing).isEmpty();
    }

    @Test
    void aScalaJobCallsEachMember() throws IOException {
        Set<String> called = calledFromScala();
        List<String> uncalled = new ArrayList<>();
        WANTED.forEach((owner, members) -> members.forEach(member -> uncalled.add(call(
                owner,
                member instanceof Constructor ? "<init>" : member.getName(),
                Stream.of(member.getParameterTypes()).map(Class::getName)))));
        uncalled.removeAll(called);
        assertThat(uncalled).isEmpty();
    }

    private static Set<String> calledFromScala() throws IOException {
        Set<String> called = new HashSet<>();
        try (JarFile jar = new JarFile(Checkout.current().jar("tests/jobs").toFile())) {
            for (JavaClass job : new ClassFileImporter().importJar(jar)) {
                if (job.getSource()
                        .flatMap(source -> source.getFileName())
                        .orElse("")
                        .endsWith(".scala")) {
                    for (JavaCodeUnitAccess<?> access : job.getCodeUnitAccessesFromSelf()) {
                        CodeUnitAccessTarget target = access.getTarget();
                        JavaClass owner = target.getOwner();
                        List<JavaClass> parameters = target.getRawParameterTypes();
                        called.add(call(
                                owner.getName(),
                                target.getName(),
                                parameters.stream().map(JavaClass::getName)));
                        // A call of a mixed-in method names the job's own class.
                        if (owner.isAssignableTo(LOGGING)) {
                            called.add(call(
                                    LOGGING,
                                    target.getName(),
                                    parameters.stream().map(JavaClass::getName)));
                        }
                    }
                }
            }
        }
        return called;
    }

    private static String call(String owner, String name, Stream<String> parameters) {
        return owner + " " + name + parameters.toList();
    }

    private static List<String> signatures(String name) {
        return WANTED.get(SPARK + name).stream().map(Linkage::signature).toList();
    }

    /** The top-level ones, companions included. */
    private static List<String> iskrasClasses() throws IOException {
        List<String> names = new ArrayList<>();
        for (String module : List.of("core/spark-api", "core/spark-types")) {
            try (JarFile jar = new JarFile(Checkout.current().jar(module).toFile())) {
                jar.stream()
                        .map(JarEntry::getName)
                        .filter(file -> file.matches("org/apache/spark/[\\w/]+\\$?\\.class"))
                        .forEach(file -> names.add(file.replace(".class", "").replace('/', '.')));
            }
        }
        return names;
    }
}
