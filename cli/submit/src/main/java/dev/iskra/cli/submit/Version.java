package dev.iskra.cli.submit;

import dev.iskra.protocol.SparkVersion;
import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;

/** What {@code --version} prints. Tools look in it for Spark's version and Scala's, each after the word "version". */
public final class Version {
    private Version() {}

    public static String text() throws IOException {
        Properties build = new Properties();
        try (InputStream file =
                Version.class.getResourceAsStream("/META-INF/maven/dev.iskra/iskra-submit/pom.properties")) {
            if (file != null) {
                build.load(file);
            }
        }
        return "Iskra %s, with the RDD API of Apache Spark version %s%nUsing Scala version %s, %s, %s"
                .formatted(
                        build.getProperty("version", "(unpackaged)"),
                        SparkVersion.IMPLEMENTED,
                        scala.util.Properties.versionNumberString(),
                        System.getProperty("java.vm.name"),
                        System.getProperty("java.version"));
    }
}
