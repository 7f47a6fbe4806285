package dev.iskra.cli.submit;

import dev.iskra.cli.batches.GatewayCalls;
import dev.iskra.protocol.IskraException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.mapred.InvalidInputException;
import org.apache.spark.SparkException;

/** The one message that a failed job ends with. */
final class FailureMessage {
    static final String PREFIX = "iskra: ";
    private static final int MAX_CAUSES = 16;
    private static final List<String> OUR_PACKAGES = List.of(
            "dev.iskra.engine.",
            "dev.iskra.driver.",
            "dev.iskra.cli.",
            "org.apache.spark.api.",
            "org.apache.spark.rdd.");

    private FailureMessage() {}

    static String of(Throwable failure) {
        List<Throwable> chain = chainOf(failure);
        for (Throwable link : chain) {
            String missing = MissingApi.explain(link);
            if (missing != null) {
                return missing + usersFrames(link);
            }
        }
        if (failure instanceof CommandException
                || failure instanceof GatewayCalls.Refusal
                || failure instanceof IskraException
                || failure instanceof InvalidInputException
                || failure instanceof org.apache.hadoop.mapred.FileAlreadyExistsException
                || failure instanceof FileAlreadyExistsException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof SparkException) {
            return withCauses(chain);
        }
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return "The job threw " + trace.toString().stripTrailing();
    }

    private static String withCauses(List<Throwable> chain) {
        String message = String.valueOf(chain.get(0).getMessage());
        StringBuilder text = new StringBuilder(message);
        if (chain.size() == 1) {
            return text.append(usersFrames(chain.get(0))).toString();
        }
        for (Throwable cause : chain.subList(1, chain.size())) {
            if (cause instanceof IskraException && message.contains(String.valueOf(cause.getMessage()))) {
                break;
            }
            if (!message.contains(cause.toString())) {
                text.append("\nCaused by: ").append(cause);
            }
            text.append(usersFrames(cause));
        }
        return text.toString();
    }

    /** The job's own frames, and above them those of the libraries that it called. */
    private static String usersFrames(Throwable thrown) {
        StringBuilder frames = new StringBuilder();
        int lastOfJob = 0;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String name = frame.getClassName();
            if (OUR_PACKAGES.stream().anyMatch(name::startsWith)) {
                if (lastOfJob > 0) {
                    break;
                }
                frames.setLength(0);
            } else {
                frames.append("\n\tat ").append(name).append('.').append(frame.getMethodName());
                frames.append('(').append(frame.getFileName() == null ? "Unknown Source" : frame.getFileName());
                frames.append(frame.getLineNumber() > 0 ? ":" + frame.getLineNumber() : "")
                        .append(')');
                if (frame.getModuleName() == null) {
                    lastOfJob = frames.length();
                }
            }
        }
        return frames.substring(0, lastOfJob);
    }

    private static List<Throwable> chainOf(Throwable failure) {
        List<Throwable> chain = new ArrayList<>();
        for (Throwable link = failure; link != null && chain.size() < MAX_CAUSES; link = link.getCause()) {
            chain.add(link);
        }
        return chain;
    }
}
