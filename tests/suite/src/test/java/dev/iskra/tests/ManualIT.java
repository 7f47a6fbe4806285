package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the manual's settings against the source, and follows its links. */
class ManualIT {
    private static final Path ROOT = Checkout.current().root();
    private static final Path CONFIGURATION = ROOT.resolve("docs/configuration.md");
    private static final List<String> OF_JOBS =
            List.of("core/protocol", "core/spark-types", "core/engine", "core/driver", "core/spark-api", "cli/submit");
    private static final List<String> OF_SERVICES = List.of(
            "core/service-support",
            "gateway",
            "scheduler-service",
            "executor-service",
            "block-service",
            "catalog-service");
    private static final String ISKRA_KEY = "iskra\\.[a-z.-]*[a-z]";

    /** Topics, scopes and files. */
    private static final Set<String> NO_KEYS = Set.of(
            "iskra.inbox",
            "iskra.tasks",
            "iskra.replies",
            "iskra.events",
            "iskra.submissions",
            "iskra.submissions.dlq",
            "iskra.submit",
            "iskra.view",
            "iskra.properties");

    private final String jobsCode = sourceOf(OF_JOBS);
    private final String servicesCode = sourceOf(OF_SERVICES);
    private final Set<String> servicesKeys = find(
            "\"(" + ISKRA_KEY + ")\"",
            read(ROOT.resolve("core/service-support/src/main/java/dev/iskra/support/settings/Setting.java")));

    @Test
    void theServicesKeysAreThoseOfTheCode() {
        assertThat(listedUnder("The services' settings"))
                .filteredOn(key -> key.startsWith("iskra."))
                .containsExactlyInAnyOrderElementsOf(servicesKeys);
        assertThat(find("\\$\\{(" + ISKRA_KEY + ")", servicesCode)).isNotEmpty().isSubsetOf(servicesKeys);
    }

    @Test
    void theDefaultsOfTheServicesRecordsAreListed() {
        List<MatchResult> records =
                matches("(?s)@ConfigurationProperties\\(\"(iskra[\\w.]+)\"\\)(.*?)\\{", servicesCode);

        assertThat(records).isNotEmpty();
        for (MatchResult record : records) {
            for (MatchResult component : matches("@DefaultValue\\(\"(\\w+)\"\\) \\w+ (\\w+)", record.group(2))) {
                String key = record.group(1) + "."
                        + component.group(2).replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT);
                assertThat(find(
                                "(?m)^\\|[^|]*`" + key + "`[^|]*\\|([^|]*)",
                                read(CONFIGURATION).replace(",", "")))
                        .as(key)
                        .singleElement()
                        .matches(cell -> find("(\\w+)", cell).contains(component.group(1)), component.group(1));
            }
        }
    }

    @Test
    void aJobsKeysAreThoseOfTheCode() {
        Set<String> read = find("\"(spark\\.[\\w.]+)\"", jobsCode + servicesCode);
        read.addAll(find("\"(" + ISKRA_KEY + ")\"", jobsCode));
        // What Iskra passes to itself, a prefix of listed keys, and one that files.md has among Hadoop's.
        read.removeAll(Set.of("iskra.added", "iskra.token", "spark.jars.", "spark.hadoop.validateOutputSpecs"));

        assertThat(Stream.concat(listedUnder("A job's settings").stream(), listedUnder("Spark's other keys").stream())
                        .map(key -> key.replace("*", "")))
                .containsExactlyInAnyOrderElementsOf(read);
    }

    @Test
    void eachKeyThatIsSaidToHaveAnEffectIsRead() {
        String readers = jobsCode.replace(
                read(ROOT.resolve("core/driver/src/main/java/dev/iskra/driver/SettingsCheck.java")), "");

        assertThat(listedUnder("A job's settings")).allMatch(key -> readers.contains('"' + key.replace("*", "") + '"'));
    }

    @Test
    void theVariablesAreThoseOfTheCode() {
        String scripts =
                filesIn(ROOT.resolve("bin")).stream().map(ManualIT::read).collect(Collectors.joining());
        String java = jobsCode + servicesCode + sourceOf(List.of("cli/platform", "cli/broker"));
        Set<String> read = find("\\$\\{?((?:ISKRA|SPARK)_\\w+)", scripts);
        read.addAll(find("\"((?:ISKRA|SPARK)_\\w*[A-Z])\"", java));
        List<String> listed = listedUnder("Variables");

        assertThat(read).isNotEmpty().allMatch(name -> listed.contains(name) || isOfAService(name));
        assertThat(listed).allMatch(name -> java.contains('"' + name + '"') || scripts.contains("${" + name));
    }

    @Test
    void noPageNamesAnUnknownSetting() {
        Set<String> known = new TreeSet<>(NO_KEYS);
        known.addAll(servicesKeys);
        known.addAll(listedUnder("A job's settings"));
        known.addAll(listedUnder("Variables"));

        for (Path page : pages()) {
            assertThat(find("(?:(?<=`|--)|\\b(?=ISKRA_))(" + ISKRA_KEY + "|ISKRA_\\w+)", read(page)))
                    .as(page.toString())
                    .allMatch(name -> known.contains(name) || isOfAService(name));
        }
    }

    @Test
    void everyLinkLeadsSomewhereAndEveryPageIsLinked() {
        List<String> broken = new ArrayList<>();
        for (Path page : pages()) {
            for (String link : find("]\\((?!https?:)([^)\\s]+)\\)", proseOf(page))) {
                String[] parts = link.split("#", 2);
                Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
                if (!Files.exists(target)
                        || (parts.length == 2 && !anchorsOf(target).contains(parts[1]))) {
                    broken.add(page.getFileName() + ": " + link);
                }
            }
        }

        assertThat(broken).isEmpty();
        assertThat(find("]\\(([\\w/-]+\\.md)", read(ROOT.resolve("README.md"))))
                .map(ROOT::resolve)
                .containsAll(pages().subList(1, pages().size()));
    }

    /** Spring takes a hyphen as an underscore, or as nothing. */
    private boolean isOfAService(String variable) {
        return servicesKeys.stream()
                .anyMatch(key -> variable.matches(
                        key.toUpperCase(Locale.ROOT).replace(".", "_").replace("-", "_?")));
    }

    /** The names in the first column of a section's tables. */
    private static List<String> listedUnder(String heading) {
        List<String> names = read(CONFIGURATION)
                .lines()
                .dropWhile(line -> !line.equals("## " + heading))
                .skip(1)
                .takeWhile(line -> !line.startsWith("## "))
                .filter(line -> line.startsWith("|"))
                .flatMap(row -> find("`([^`]+)`", row.split("\\|", 3)[1]).stream())
                .toList();
        assertThat(names).as(heading).isNotEmpty();
        return names;
    }

    /** As GitHub makes them. */
    private static List<String> anchorsOf(Path page) {
        return find("(?m)^#+ (.*)", proseOf(page)).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static String proseOf(Path page) {
        return read(page).replaceAll("(?ms)^```.*?^```", "");
    }

    /** The README comes first. */
    private static List<Path> pages() {
        return Stream.concat(
                        Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CONTRIBUTING.md")),
                        filesIn(ROOT.resolve("docs")).stream()
                                .filter(file -> file.toString().endsWith(".md")))
                .toList();
    }

    private static String sourceOf(List<String> modules) {
        return modules.stream()
                .flatMap(module -> filesIn(ROOT.resolve(module + "/src/main")).stream())
                .filter(file -> file.toString().matches(".*\\.(java|properties)"))
                .map(ManualIT::read)
                .collect(Collectors.joining());
    }

    private static Set<String> find(String pattern, String text) {
        return matches(pattern, text).stream()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static List<MatchResult> matches(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().toList();
    }

    private static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
