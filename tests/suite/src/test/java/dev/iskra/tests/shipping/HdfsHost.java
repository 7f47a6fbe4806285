package dev.iskra.tests.shipping;

import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.server.datanode.DataNode;
import org.apache.hadoop.hdfs.server.namenode.NameNode;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;

/** A name node and a data node as one process, on the host that its argument names, with their files in its folder. */
public final class HdfsHost {
    private HdfsHost() {}

    public static void main(String[] args) throws Exception {
        Configuration settings = new HdfsConfiguration();
        Map.of(
                        "fs.defaultFS",
                        "hdfs://" + args[0] + ":8020",
                        "hadoop.tmp.dir",
                        Path.of("hdfs").toAbsolutePath().toString(),
                        "dfs.replication",
                        "1",
                        "dfs.permissions.enabled",
                        "false")
                .forEach(settings::set);
        NameNode.format(settings);
        DefaultMetricsSystem.setMiniClusterMode(true);
        NameNode names = NameNode.createNameNode(new String[0], settings);
        DataNode.createDataNode(new String[0], settings);
        while (names.getNamesystem().getNumLiveDataNodes() == 0) {
            Thread.sleep(100);
        }
        System.out.println("ready");
        names.join();
    }
}
