package dev.iskra.cli.submit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** spark-submit's command line. It is built by hand, because reading annotations would delay every job. */
final class SubmitOptions {
    private static final String SIZED_BY_PLATFORM = "executors belong to the platform, so size them with `iskra up`";
    private static final String JARS_ONLY = "put what the job needs into its jar, or name it with --jars or --files";

    private final CommandLine commandLine;

    SubmitOptions() {
        // Looking for Groovy would make it wait until every jar of the class path is open.
        System.setProperty("picocli.disable.closures", "true");
        // Converters that picocli would find by reflection, and that no option here needs.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time|nio)\\..*");
        CommandSpec command = CommandSpec.create().name("spark-submit").interpolateVariables(false);
        command.usageMessage()
                .description("Runs a job that is written for Spark's RDD API.")
                .sortOptions(false)
                .customSynopsis("spark-submit [OPTIONS] JAR [ARGUMENTS...]");
        command.parser().stopAtPositional(true).expandAtFiles(false).overwrittenOptionsAllowed(true);
        command.addOption(
                option(
                        "--master",
                        "URL",
                        "local, local[N], local[N,F], local[*] (the default), iskra://HOST:PORT or local-cluster[N,CORES,MB]."));
        command.addOption(option("--class", "NAME", "The main class. Default: the Main-Class of the jar's manifest."));
        command.addOption(option("--name", "NAME", "The application's name. Default: the main class."));
        command.addOption(OptionSpec.builder("--conf", "-c")
                .paramLabel("KEY=VALUE")
                .type(String[].class)
                .description("A spark.* or iskra.* setting. May be repeated.")
                .build());
        command.addOption(option("--jars", "JARS", "More jars for the driver and the executors, separated by commas."));
        command.addOption(
                option("--files", "FILES", "Files that tasks find with SparkFiles.get, separated by commas."));
        command.addOption(
                option("--driver-memory", "SIZE", "This JVM's heap, like 4g. Default: half of the machine's memory."));
        command.addOption(option(
                "--executor-memory",
                "SIZE",
                "The most that the application's data may take of each executor's memory."));
        command.addOption(option(
                "--total-executor-cores", "N", "The most tasks of the application that a platform runs at a time."));
        command.addOption(option("--queue", "NAME", "The platform's pool that the application runs in."));
        command.addOption(option("--deploy-mode", "MODE", "Only client."));
        command.addOption(OptionSpec.builder("--help", "-h")
                .usageHelp(true)
                .description("Prints this text.")
                .build());
        command.addPositional(PositionalParamSpec.builder()
                .type(String[].class)
                .arity("0..*")
                .hidden(true)
                .build());
        commandLine = new CommandLine(command);
        System.clearProperty("picocli.converters.excludes");
        System.clearProperty("picocli.disable.closures");
    }

    String usage() {
        return commandLine.getUsageMessage();
    }

    /** Returns null if the user asks for help. */
    @Nullable
    Submission parse(String... args) {
        ParseResult parsed;
        try {
            parsed = commandLine.parseArgs(args);
        } catch (UnmatchedArgumentException e) {
            throw CommandException.misuse(explainUnknown(e.getUnmatched().get(0).split("=", 2)[0]));
        } catch (ParameterException e) {
            throw CommandException.misuse(e.getMessage() + ". See `spark-submit --help`.");
        }
        if (parsed.isUsageHelpRequested()) {
            return null;
        }
        List<String> rest = List.of(parsed.matchedPositionalValue(0, new String[0]));
        if (rest.isEmpty()) {
            throw CommandException.misuse("Name the job's jar: spark-submit [OPTIONS] JAR [ARGUMENTS...]");
        }
        return new Submission(rest.get(0), valueOf(parsed, "--class"), settings(parsed), rest.subList(1, rest.size()));
    }

    private static Map<String, String> settings(ParseResult parsed) {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("spark.master", "local[*]");
        settings.put("spark.submit.deployMode", "client");
        for (String setting : parsed.matchedOptionValue("--conf", new String[0])) {
            int equals = setting.indexOf('=');
            if (equals <= 0) {
                throw CommandException.misuse("--conf takes KEY=VALUE, not '" + setting + "'.");
            }
            settings.put(setting.substring(0, equals), setting.substring(equals + 1));
        }
        override(settings, "spark.master", valueOf(parsed, "--master"));
        override(settings, "spark.app.name", valueOf(parsed, "--name"));
        override(settings, "spark.jars", valueOf(parsed, "--jars"));
        override(settings, "spark.files", valueOf(parsed, "--files"));
        override(settings, "spark.executor.memory", valueOf(parsed, "--executor-memory"));
        override(settings, "spark.cores.max", valueOf(parsed, "--total-executor-cores"));
        override(settings, "spark.yarn.queue", valueOf(parsed, "--queue"));
        override(settings, "spark.driver.memory", valueOf(parsed, "--driver-memory"));
        override(settings, "spark.submit.deployMode", valueOf(parsed, "--deploy-mode"));

        String mode = settings.get("spark.submit.deployMode");
        if (!"client".equals(mode)) {
            throw CommandException.misuse("Iskra does not support --deploy-mode " + mode
                    + ": leave it out, and the driver runs here, in client mode.");
        }
        String memory = settings.get("spark.driver.memory");
        if (memory != null) {
            MemorySize.parse(memory); // The script has applied it, unless it is malformed.
        }
        return settings;
    }

    private static String explainUnknown(String option) {
        String advice =
                switch (option) {
                    case "--executor-cores", "--num-executors" -> SIZED_BY_PLATFORM;
                    case "--packages", "--exclude-packages", "--repositories", "--archives", "--driver-class-path" ->
                        JARS_ONLY;
                    case "--py-files" -> "it runs JVM jobs only";
                    case "--properties-file" -> "give each setting with --conf";
                    case "--driver-java-options" -> "put JVM options into the environment variable JDK_JAVA_OPTIONS";
                    default -> "see `spark-submit --help` for the options that it has";
                };
        return "Iskra does not support " + option + ": " + advice + ".";
    }

    private static void override(Map<String, String> settings, String key, @Nullable String value) {
        if (value != null) {
            settings.put(key, value);
        }
    }

    private static @Nullable String valueOf(ParseResult parsed, String option) {
        return parsed.hasMatchedOption(option) ? parsed.matchedOptionValue(option, "") : null;
    }

    private static OptionSpec option(String name, String label, String description) {
        return OptionSpec.builder(name)
                .paramLabel(label)
                .type(String.class)
                .description(description)
                .build();
    }
}
