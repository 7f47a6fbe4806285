package dev.iskra.tests.hbase;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseTestingUtility;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Runs HBase on loopback until it is killed. The arguments are a file, to which it writes ZooKeeper's port once it is
 * ready, and the names of tables to create, each with three regions.
 */
public final class HBaseServer {
    private HBaseServer() {}

    public static void main(String[] args) throws Exception {
        HBaseTestingUtility hbase = new HBaseTestingUtility();
        Configuration configuration = hbase.getConfiguration();
        configuration.setBoolean("hbase.unsafe.stream.capability.enforce", false);
        configuration.set("hbase.wal.provider", "filesystem");
        configuration.setInt("hbase.master.info.port", -1);
        configuration.setInt("hbase.regionserver.info.port", -1);
        for (String key : List.of(
                "master.ipc.address",
                "regionserver.ipc.address",
                "master.hostname",
                "unsafe.regionserver.hostname",
                "zookeeper.quorum",
                "zookeeper.property.clientPortAddress")) {
            configuration.set("hbase." + key, "127.0.0.1");
        }
        int port = hbase.startMiniZKCluster().getClientPort();
        hbase.startMiniHBaseCluster();
        for (String table : List.of(args).subList(1, args.length)) {
            hbase.createTable(TableName.valueOf(table), Bytes.toBytes("word"), new byte[][] {{'h'}, {'p'}})
                    .close();
        }
        Files.move(Files.writeString(Path.of(args[0] + ".partial"), Integer.toString(port)), Path.of(args[0]));
        Thread.currentThread().join();
    }
}
