package dev.iskra.cli.platform;

import dev.iskra.cli.submit.SubmitOptions;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

@Command(
        name = "completion",
        description = "Prints the script that completes iskra and spark-submit in bash and zsh.",
        footer = {"", "Add this to ~/.bashrc or ~/.zshrc:", "  source <(iskra completion)"})
final class Completion implements Callable<Integer> {
    @Override
    public Integer call() {
        CommandLine submit = new SubmitOptions().commandLine();
        // A subcommand inherits this option, and may not have it twice.
        submit.getCommandSpec().remove(submit.getCommandSpec().findOption("--help"));
        CommandLine iskra =
                Iskra.commandLine().addSubcommand("submit", submit).addSubcommand("classpath", CommandSpec.create());
        System.out.println(AutoComplete.bash("iskra", iskra));
        System.out.println(AutoComplete.bash("spark-submit", new SubmitOptions().commandLine()));
        return 0;
    }
}
