package dev.iskra.tests;

import static org.awaitility.Awaitility.await;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Running;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Starts the real servers that jobs talk to, each in a JVM of its own. */
final class Servers {
    private Servers() {}

    /** {@code arguments} are the JVM's, and follow the class path of the module in the folder {@code module}. */
    static Running start(String module, Path folder, List<String> arguments) throws IOException {
        Path target = Checkout.current().root().resolve(module).resolve("target");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Xmx768m",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                target.resolve("classes")
                        + File.pathSeparator
                        + Files.readString(target.resolve("classpath")).strip()));
        command.addAll(arguments);
        return new Running(command, Map.of(), folder);
    }

    static void awaitReady(Running server, Callable<Boolean> ready) throws Exception {
        await().atMost(Duration.ofMinutes(2))
                .ignoreExceptionsInstanceOf(IOException.class)
                .until(() -> !server.isAlive() || ready.call());
        if (!server.isAlive()) {
            throw new AssertionError(server.await(Engines.LIMIT));
        }
    }

    /** A folder for HADOOP_CONF_DIR, with one site file. */
    static Map<String, String> withSiteFile(Engines engines, String name, Map<String, String> properties)
            throws IOException {
        Path folder = engines.newFolder();
        StringBuilder xml = new StringBuilder("<configuration>");
        properties.forEach((key, value) ->
                xml.append("<property><name>%s</name><value>%s</value></property>".formatted(key, value)));
        Files.writeString(folder.resolve(name), xml.append("</configuration>"));
        return Map.of("HADOOP_CONF_DIR", folder.toString());
    }
}
