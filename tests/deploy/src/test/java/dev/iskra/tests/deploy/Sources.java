package dev.iskra.tests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads the checkout's files. A repeated key is an error, and so is one that the record has no field for. */
final class Sources {
    static final Path ROOT = Path.of("../..");

    private static final JsonMapper STRICT = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private Sources() {}

    static String text(String path) {
        try {
            return Files.readString(ROOT.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Map<String, String> properties(String path) {
        Properties file = new Properties();
        try {
            file.load(new StringReader(text(path)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> properties = new TreeMap<>();
        file.stringPropertyNames().forEach(key -> properties.put(key, file.getProperty(key)));
        return properties;
    }

    static List<JsonNode> yaml(String text) {
        LoaderOptions options = new LoaderOptions();
        options.setAllowDuplicateKeys(false);
        List<JsonNode> documents = new ArrayList<>();
        new Yaml(new SafeConstructor(options))
                .loadAll(text)
                .forEach(document -> documents.add(STRICT.valueToTree(document)));
        return documents;
    }

    static <T> T as(Class<T> type, JsonNode node) {
        return STRICT.treeToValue(node, type);
    }

    /** The first group of each match, of which there must be some. */
    static List<String> find(String regex, String text) {
        List<String> found = Pattern.compile(regex, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(found).as("matches of %s", regex).isNotEmpty();
        return found;
    }

    /** Splits each NAME=VALUE. */
    static Map<String, String> variables(List<String> assignments) {
        Map<String, String> variables = new TreeMap<>();
        for (String assignment : assignments) {
            String[] parts = assignment.split("=", 2);
            assertThat(variables.put(parts[0], parts[1])).as(parts[0]).isNull();
        }
        return variables;
    }
}
