package dev.iskra.protocol.batches;

import java.util.List;
import java.util.Map;

/**
 * What an executor writes to the standard input of a driver's JVM, since anyone can read a command line.
 *
 * @param properties {@link BatchSpec#ATTEMPT} and each {@link BatchSpec#SECRET}
 * @param failureFile where the driver says why it fails
 * @param arguments those of spark-submit
 */
public record DriverLaunch(Map<String, String> properties, String failureFile, List<String> arguments) {
    public static final String MAIN_CLASS = "dev.iskra.cli.submit.BatchDriver";
}
