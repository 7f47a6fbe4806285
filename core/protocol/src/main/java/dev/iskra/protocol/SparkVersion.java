package dev.iskra.protocol;

/** The Spark whose API and protocols Iskra has. */
public final class SparkVersion {
    public static final String IMPLEMENTED = "4.3.0";

    private SparkVersion() {}
}
