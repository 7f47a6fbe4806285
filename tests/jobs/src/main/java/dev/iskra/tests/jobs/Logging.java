package dev.iskra.tests.jobs;

import org.apache.logging.log4j.LogManager;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.slf4j.LoggerFactory;

/** Starts two applications, and logs through each API. */
public final class Logging {
    private Logging() {}

    public static void main(String[] args) {
        new JavaSparkContext(new SparkConf()).stop();
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
            log("quiet");
            context.setLogLevel("INFO");
            log("loud");
            org.apache.log4j.Logger.getLogger("job").setLevel(org.apache.log4j.Level.OFF);
            LogManager.getLogger("job").error("silenced");
        }
    }

    private static void log(String when) {
        org.apache.log4j.Logger.getLogger("job").info(when + " Log4j 1.2");
        LogManager.getLogger("job").info("{} Log4j 2", when);
        LoggerFactory.getLogger("job").info("{} slf4j", when);
    }
}
