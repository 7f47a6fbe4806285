package dev.iskra.cli.platform;

import dev.iskra.cli.batches.GatewayCalls;
import dev.iskra.cli.submit.CommandException;
import dev.iskra.cli.submit.MemorySize;
import dev.iskra.cli.submit.Version;
import dev.iskra.protocol.IskraException;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The commands that manage a platform and its batches. The script serves submit, classpath and run without this class. */
@Command(
        name = "iskra",
        description = "Runs jobs written for Apache Spark's RDD API.",
        synopsisSubcommandLabel = "COMMAND",
        versionProvider = Iskra.Release.class,
        subcommands = {
            Demo.class,
            Up.class,
            Ui.class,
            Scale.class,
            Down.class,
            Status.class,
            Batches.class,
            Logs.class,
            Kill.class,
            Datasets.class,
            Completion.class,
            Supervise.class
        },
        footer = {
            "For jobs:",
            "  submit     Runs a job; the same as spark-submit.",
            "  classpath  Prints the class path that a job runs against.",
            "For a platform on many machines:",
            "  run         Runs one service in the foreground: gateway, scheduler,",
            "                executor, block or catalog."
        })
public final class Iskra {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Prints this text.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Prints the version.")
    boolean version;

    static final class Release implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            return new String[] {Version.text()};
        }
    }

    private Iskra() {}

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Iskra())
                .setExpandAtFiles(false)
                .registerConverter(MemorySize.class, Iskra::memorySize)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof CommandException)
                            && !(failure instanceof IskraException)
                            && !(failure instanceof IOException)) {
                        throw failure;
                    }
                    command.getErr().println("iskra: " + explain(failure));
                    return failure instanceof CommandException refusal ? refusal.exitCode() : CommandException.FAILED;
                });
    }

    static String explain(Exception failure) {
        // The message of a file's exception is often the bare path.
        return failure instanceof CommandException
                        || failure instanceof IskraException
                        || failure instanceof GatewayCalls.Refusal
                ? String.valueOf(failure.getMessage())
                : failure.toString();
    }

    private static MemorySize memorySize(String text) {
        try {
            return MemorySize.parse(text);
        } catch (CommandException e) {
            throw new CommandLine.TypeConversionException(e.getMessage());
        }
    }
}
