package dev.iskra.cli.submit;

import static java.util.Objects.requireNonNull;

import dev.iskra.cli.submit.Submission.Action;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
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
public final class SubmitOptions {
    /** An option that stands for a setting. */
    private record Shorthand(String option, String label, String key, String description) {}

    private static final List<Shorthand> SHORTHANDS = List.of(
            new Shorthand(
                    "--master",
                    "URL",
                    "spark.master",
                    "local, local[N], local[N,F], local[*] (the default), iskra://HOST:PORT or local-cluster[N,CORES,MB]."),
            new Shorthand(
                    "--deploy-mode",
                    "MODE",
                    "spark.submit.deployMode",
                    "Where the driver runs: client (here, the default) or cluster (on the platform)."),
            new Shorthand("--name", "NAME", "spark.app.name", "The application's name. Default: the main class."),
            new Shorthand(
                    "--jars", "JARS", "spark.jars", "More jars for the driver and the executors, separated by commas."),
            new Shorthand(
                    "--files",
                    "FILES",
                    "spark.files",
                    "Files that tasks find with SparkFiles.get, separated by commas."),
            new Shorthand(
                    "--archives",
                    "FILES",
                    "spark.archives",
                    "Archives that tasks find unpacked. FILE#NAME names the folder."),
            new Shorthand(
                    "--packages",
                    "LIST",
                    "spark.jars.packages",
                    "Maven's GROUP:ARTIFACT:VERSION of more jars, with what they need."),
            new Shorthand(
                    "--exclude-packages",
                    "LIST",
                    "spark.jars.excludes",
                    "The GROUP:ARTIFACT of packages to leave out."),
            new Shorthand(
                    "--repositories",
                    "URLS",
                    "spark.jars.repositories",
                    "Maven repositories to search before the default one."),
            new Shorthand(
                    "--driver-memory",
                    "SIZE",
                    "spark.driver.memory",
                    "The driver's heap, like 4g. Default: half of this machine's memory, or 1g on the platform."),
            new Shorthand("--driver-cores", "N", "spark.driver.cores", "Has no effect: a driver takes no task slot."),
            new Shorthand(
                    "--driver-class-path",
                    "PATH",
                    "spark.driver.extraClassPath",
                    "Jars and folders that come first on the driver's class path."),
            new Shorthand(
                    "--driver-java-options",
                    "OPTIONS",
                    "spark.driver.extraJavaOptions",
                    "More options for the driver's JVM."),
            new Shorthand(
                    "--driver-library-path",
                    "PATH",
                    "spark.driver.extraLibraryPath",
                    "Folders of native libraries for the driver."),
            new Shorthand(
                    "--executor-memory",
                    "SIZE",
                    "spark.executor.memory",
                    "The most that the application's data may take of each executor's memory."),
            new Shorthand(
                    "--total-executor-cores",
                    "N",
                    "spark.cores.max",
                    "The most tasks of the application that a platform runs at a time."),
            new Shorthand(
                    "--num-executors",
                    "N",
                    "spark.executor.instances",
                    "Times --executor-cores, the default of --total-executor-cores."),
            new Shorthand("--executor-cores", "N", "spark.executor.cores", "See --num-executors."),
            new Shorthand("--queue", "NAME", "spark.yarn.queue", "The platform's pool that the application runs in."));

    private final CommandLine commandLine;

    public SubmitOptions() {
        // Looking for Groovy would make it wait until every jar of the class path is open.
        System.setProperty("picocli.disable.closures", "true");
        // Converters that picocli would find by reflection, and that no option here needs.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time|nio)\\..*");
        CommandSpec command = CommandSpec.create().name("spark-submit").interpolateVariables(false);
        command.usageMessage()
                .description("Runs a job that is written for Spark's RDD API.")
                .sortOptions(false)
                .width(100)
                .longOptionsMaxWidth(32)
                .customSynopsis(
                        "spark-submit [OPTIONS] JAR [ARGUMENTS...]",
                        "       spark-submit --master URL --status ID | --kill ID");
        // A value such as -verbose:gc is no cluster of short options.
        command.parser()
                .stopAtPositional(true)
                .expandAtFiles(false)
                .overwrittenOptionsAllowed(true)
                .posixClusteredShortOptionsAllowed(false)
                .allowOptionsAsOptionParameters(true);
        command.addOption(option(
                String.class, "NAME", "The main class. Default: the Main-Class of the jar's manifest.", "--class"));
        for (Shorthand shorthand : SHORTHANDS) {
            command.addOption(option(String.class, shorthand.label(), shorthand.description(), shorthand.option()));
        }
        command.addOption(
                option(String[].class, "KEY=VALUE", "A spark.* or iskra.* setting. May be repeated.", "--conf", "-c"));
        command.addOption(
                option(String.class, "FILE", "Settings to read instead of spark-defaults.conf.", "--properties-file"));
        command.addOption(option(
                String[].class,
                "FILE",
                "Settings that outrank the other files'. May be repeated.",
                "--extra-properties-file"));
        command.addOption(flag("Reads spark-defaults.conf as well as --properties-file.", "--load-spark-defaults"));
        command.addOption(flag("In cluster mode, starts the driver again if it fails.", "--supervise"));
        command.addOption(option(String.class, "ID", "Prints the state of a driver in cluster mode.", "--status"));
        command.addOption(option(String.class, "ID", "Stops a driver in cluster mode.", "--kill"));
        command.addOption(flag("Prints the settings that the job gets.", "--verbose", "-v"));
        command.addOption(flag("Prints the version.", "--version"));
        command.addOption(flag("Prints this text.", "--help", "-h"));
        command.addPositional(PositionalParamSpec.builder()
                .type(String[].class)
                .arity("0..*")
                .hidden(true)
                .build());
        commandLine = new CommandLine(command);
        System.clearProperty("picocli.converters.excludes");
        System.clearProperty("picocli.disable.closures");
    }

    public CommandLine commandLine() {
        return commandLine;
    }

    Submission parse(Map<String, String> environment, String... args) {
        ParseResult parsed;
        try {
            parsed = commandLine.parseArgs(args);
        } catch (UnmatchedArgumentException e) {
            throw CommandException.misuse(explainUnknown(e.getUnmatched().get(0).split("=", 2)[0]));
        } catch (ParameterException e) {
            throw CommandException.misuse(e.getMessage() + ". See `spark-submit --help`.");
        }
        if (parsed.hasMatchedOption("--help") || parsed.hasMatchedOption("--version")) {
            return new Submission(
                    parsed.hasMatchedOption("--help") ? Action.HELP : Action.VERSION,
                    "",
                    null,
                    Map.of(),
                    List.of(),
                    false);
        }
        Map<String, String> settings = settings(parsed, environment);
        boolean verbose = parsed.hasMatchedOption("--verbose");
        String status = valueOf(parsed, "--status");
        String kill = valueOf(parsed, "--kill");
        if (status != null && kill != null) {
            throw CommandException.misuse("Give --status or --kill, not both.");
        } else if (status != null) {
            return new Submission(Action.STATUS, status, null, settings, List.of(), verbose);
        } else if (kill != null) {
            return new Submission(Action.KILL, kill, null, settings, List.of(), verbose);
        }
        List<String> rest = List.of(parsed.matchedPositionalValue(0, new String[0]));
        if (rest.isEmpty()) {
            throw CommandException.misuse("Name the job's jar: spark-submit [OPTIONS] JAR [ARGUMENTS...]");
        }
        String jar = rest.get(0);
        if (jar.endsWith(".py") || jar.endsWith(".R")) {
            throw new CommandException("Iskra runs jars only; Python and R jobs are out of its scope.");
        }
        return new Submission(
                placeOfDriver(settings),
                jar,
                valueOf(parsed, "--class"),
                settings,
                rest.subList(1, rest.size()),
                verbose);
    }

    private static Map<String, String> settings(ParseResult parsed, Map<String, String> environment) {
        Defaults defaults = new Defaults(environment);
        Map<String, String> settings = defaults.ofEnvironment();
        String file = valueOf(parsed, "--properties-file");
        if (file == null || parsed.hasMatchedOption("--load-spark-defaults")) {
            settings.putAll(defaults.ofFile());
        }
        if (file != null) {
            settings.putAll(PropertiesFile.read(Path.of(file)));
        }
        for (String extra : parsed.matchedOptionValue("--extra-properties-file", new String[0])) {
            settings.putAll(PropertiesFile.read(Path.of(extra)));
        }
        Iterator<String> confs =
                List.of(parsed.matchedOptionValue("--conf", new String[0])).iterator();
        Map<String, String> overriding = new HashMap<>();
        for (OptionSpec option : parsed.matchedOptions()) {
            if (option.longestName().equals("--conf")) {
                String setting = confs.next();
                int equals = setting.indexOf('=');
                if (equals <= 0) {
                    throw CommandException.misuse("--conf takes KEY=VALUE, not '" + setting + "'.");
                }
                settings.put(setting.substring(0, equals), setting.substring(equals + 1));
            }
            for (Shorthand shorthand : SHORTHANDS) {
                if (shorthand.option().equals(option.longestName())) {
                    // As on Spark, an option about the driver's JVM yields to a later --conf, and no other does.
                    (shorthand.option().startsWith("--driver-") ? settings : overriding)
                            .put(shorthand.key(), parsed.matchedOptionValue(shorthand.option(), ""));
                }
            }
        }
        settings.putAll(overriding);
        if (parsed.hasMatchedOption("--supervise")) {
            settings.put("spark.driver.supervise", "true");
        }
        return settings;
    }

    private static Action placeOfDriver(Map<String, String> settings) {
        String mode = requireNonNull(settings.get("spark.submit.deployMode"));
        return switch (mode) {
            case "client" -> Action.RUN_HERE;
            case "cluster" -> Action.RUN_ON_PLATFORM;
            default -> throw CommandException.misuse("The deploy mode is client or cluster, not '" + mode + "'.");
        };
    }

    private static String explainUnknown(String option) {
        String advice =
                switch (option) {
                    case "--py-files" -> "it runs JVM jobs only";
                    case "--proxy-user" ->
                        "a job runs as the user of its JVM. HADOOP_USER_NAME names another to Hadoop";
                    case "--keytab", "--principal" ->
                        "it does not log in to Kerberos for a job. A platform's door is its token";
                    case "--remote" -> "Spark Connect has no RDD API. Name a platform with --master iskra://HOST:PORT";
                    default -> "see `spark-submit --help` for the options that it has";
                };
        return "Iskra does not support " + option + ": " + advice + ".";
    }

    private static @Nullable String valueOf(ParseResult parsed, String option) {
        return parsed.hasMatchedOption(option) ? parsed.matchedOptionValue(option, "") : null;
    }

    private static OptionSpec option(Class<?> type, String label, String description, String... names) {
        return OptionSpec.builder(names)
                .paramLabel(label)
                .type(type)
                .description(description)
                .build();
    }

    private static OptionSpec flag(String description, String... names) {
        return OptionSpec.builder(names)
                .type(boolean.class)
                .arity("0")
                .description(description)
                .build();
    }
}
