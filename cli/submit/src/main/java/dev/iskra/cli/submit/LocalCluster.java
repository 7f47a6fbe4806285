package dev.iskra.cli.submit;

import dev.iskra.driver.ClientHome;
import dev.iskra.engine.datasets.DatasetStore;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The master {@code local-cluster[N,CORES,MB]}: a throw-away platform that lasts as long as this JVM. */
record LocalCluster(int executors, int cores, int mebibytes) {
    /** Returns null for a master of another kind. */
    static @Nullable LocalCluster parse(String master) {
        if (!master.startsWith("local-cluster")) {
            return null;
        }
        String number = "\\s*([1-9]\\d{0,6})\\s*";
        Matcher parts = Pattern.compile("local-cluster\\[" + number + "," + number + "," + number + "]")
                .matcher(master);
        if (!parts.matches()) {
            throw CommandException.misuse("'" + master
                    + "' is not a master. Write local-cluster[EXECUTORS,CORES,MB], like local-cluster[2,1,1024].");
        }
        return new LocalCluster(
                Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)));
    }

    /** Starts the platform and points this JVM's jobs at it. */
    void startForThisJvm() throws IOException {
        SupervisorProcess supervisor = new SupervisorProcess(List.of(
                "--throw-away",
                "--port=0",
                "--executors=" + executors,
                "--cores=" + cores,
                "--executor-memory=" + mebibytes + "m"));
        Runtime.getRuntime().addShutdownHook(new Thread(supervisor::abandon, "stop-platform"));
        SupervisorProcess.Ready platform = supervisor.awaitReady();
        System.setProperty("spark.master", platform.master());
        System.setProperty("iskra.token", platform.token());
        // Datasets are to outlast this platform.
        System.getProperties().putIfAbsent(DatasetStore.SETTING, ClientHome.store());
    }
}
