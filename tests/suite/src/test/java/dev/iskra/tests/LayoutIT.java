package dev.iskra.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** The rules of docs/architecture.md on which module may use what. */
class LayoutIT {
    /** Each may use those before it. */
    private static final List<String> CORE = List.of(
            "core/protocol",
            "core/scheduling",
            "core/spark-types",
            "core/engine",
            "core/driver",
            "core/spark-api",
            "core/service-support");

    private static final List<String> SERVICES =
            List.of("gateway", "scheduler-service", "executor-service", "block-service", "catalog-service");
    private static final List<String> MODULES = Stream.of(
                    CORE, SERVICES, List.of("cli/submit", "cli/broker", "cli/platform"))
            .flatMap(List::stream)
            .toList();

    private static JavaClasses product;

    @BeforeAll
    static void readClasses() {
        product = new ClassFileImporter()
                .importPaths(MODULES.stream().map(LayoutIT::classesOf).toList());
    }

    @ParameterizedTest
    @FieldSource("CORE")
    void coreModuleUsesOnlyThoseAboveIt(String module) {
        forbid(List.of(module), in(allBut(CORE.subList(0, CORE.indexOf(module) + 1))));
    }

    @ParameterizedTest
    @FieldSource("SERVICES")
    void serviceUsesOnlyTheCore(String service) {
        forbid(List.of(service), in(allBut(CORE)).and(DescribedPredicate.not(in(List.of(service)))));
    }

    @Test
    void schedulingUsesTheProtocolAlone() {
        forbid(
                List.of("core/scheduling"),
                JavaClass.Predicates.resideOutsideOfPackages(
                        "", "java..", "org.jspecify..", "dev.iskra.protocol..", "dev.iskra.scheduling.."));
    }

    @Test
    void onlyServicesKnowSpring() {
        forbid(allBut(SERVICES, List.of("core/service-support")), packages("org.springframework.."));
    }

    @Test
    void nothingOnAJobsClassPathKnowsKafka() {
        forbid(
                allBut(SERVICES, List.of("core/service-support", "cli/broker", "cli/platform")),
                packages("org.apache.kafka.."));
    }

    @Test
    void onlyTheCommandLineEmbedsTheBroker() {
        forbid(
                allBut(List.of("cli/broker")),
                packages("kafka..", "org.apache.kafka.server..", "org.apache.kafka.metadata.."));
    }

    @Test
    void aJobsClassPathHasNeitherSparkNorSpringNorKafka() throws IOException {
        assertThat(Checkout.current().classPath("cli/submit/target/classpath"))
                .map(jar -> jar.getFileName().toString())
                .isNotEmpty()
                .noneMatch(name -> name.startsWith("spark-") || name.startsWith("spring-") || name.startsWith("kafka"));
    }

    private static void forbid(List<String> modules, DescribedPredicate<JavaClass> targets) {
        noClasses().that(in(modules)).should().dependOnClassesThat(targets).check(product);
    }

    private static DescribedPredicate<JavaClass> packages(String... patterns) {
        return JavaClass.Predicates.resideInAnyPackage(patterns);
    }

    /** By folder, since two modules share Spark's packages. */
    private static DescribedPredicate<JavaClass> in(List<String> modules) {
        List<String> folders = modules.stream()
                .map(module -> classesOf(module).toUri().getPath())
                .toList();
        return DescribedPredicate.describe(
                "are in " + modules,
                type -> type.getBaseComponentType()
                        .getSource()
                        .map(source -> source.getUri().getPath())
                        .filter(path -> folders.stream().anyMatch(path::startsWith))
                        .isPresent());
    }

    private static List<String> allBut(List<String> some, List<String> others) {
        return allBut(some).stream().filter(module -> !others.contains(module)).toList();
    }

    private static List<String> allBut(List<String> some) {
        return MODULES.stream().filter(module -> !some.contains(module)).toList();
    }

    private static Path classesOf(String module) {
        Path classes = Checkout.current().root().resolve(module).resolve("target/classes");
        assertThat(classes).isDirectory();
        return classes;
    }
}
