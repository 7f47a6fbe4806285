package dev.iskra.cli.submit;

import org.jspecify.annotations.Nullable;

/** A command cannot go on, and its message is all that the user needs. */
public final class CommandException extends RuntimeException {
    public static final int FAILED = 1;
    public static final int MISUSED = 2;

    private static final long serialVersionUID = 1;

    private final int exitCode;

    public CommandException(String message) {
        this(message, FAILED, null);
    }

    public CommandException(String message, Throwable cause) {
        this(message, FAILED, cause);
    }

    private CommandException(String message, int exitCode, @Nullable Throwable cause) {
        super(message, cause);
        this.exitCode = exitCode;
    }

    /** The command line itself is wrong. */
    public static CommandException misuse(String message) {
        return new CommandException(message, MISUSED, null);
    }

    public static CommandException exiting(int exitCode, String message) {
        return new CommandException(message, exitCode, null);
    }

    public int exitCode() {
        return exitCode;
    }
}
