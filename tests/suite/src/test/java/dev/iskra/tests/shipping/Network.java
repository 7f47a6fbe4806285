package dev.iskra.tests.shipping;

import dev.iskra.harness.Running;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Hosts in network namespaces, joined by a bridge in one more, with no way to or from this machine's own network. Each
 * has its own name, address and disk. It sees that disk as {@link #disk}, which hides those of the others.
 */
final class Network implements AutoCloseable {
    private final String prefix = "iskra-" + ProcessHandle.current().pid() + "-";
    private final Path folder;
    private final List<String> hosts;
    private final List<Daemon> daemons = new ArrayList<>();

    Network(Path folder, List<String> hosts) {
        this.folder = folder;
        this.hosts = hosts;
    }

    void build() throws Exception {
        Bash.run(folder, """
                prefix=$1
                shift
                ip netns add ${prefix}switch
                ip -n ${prefix}switch link add bridge0 up type bridge
                echo '127.0.0.1 localhost' > hosts
                n=0
                for host; do
                  n=$((n + 1))
                  mkdir -p disks/$host/tmp
                  echo "10.77.0.$n $host" >> hosts
                  ip netns add $prefix$host
                  ip -n ${prefix}switch link add name $host type veth peer name eth0 netns $prefix$host
                  ip -n ${prefix}switch link set dev $host master bridge0 up
                  ip -n $prefix$host address add 10.77.0.$n/24 dev eth0
                  ip -n $prefix$host link set eth0 up
                  ip -n $prefix$host link set lo up
                done
                """, Stream.concat(Stream.of(prefix), hosts.stream()).toArray());
    }

    /** Where a host's processes find its disk. */
    Path disk() {
        return folder.resolve("disks");
    }

    /** Where the test finds it. */
    Path diskOf(String host) {
        return disk().resolve(host);
    }

    String addressOf(String host) {
        return "10.77.0." + (hosts.indexOf(host) + 1);
    }

    Daemon start(String host, Map<String, String> environment, List<String> command) throws IOException {
        Daemon daemon = new Daemon(host, on(host, command), environment);
        daemons.add(daemon);
        return daemon;
    }

    Running run(String host, Map<String, String> environment, List<String> command) throws IOException {
        return new Running(on(host, command), environment, folder);
    }

    void plug(String host, boolean in) throws Exception {
        Bash.run(folder, "ip -n $1 link set dev $2 $3", prefix + "switch", host, in ? "up" : "down");
    }

    @Override
    public void close() throws IOException {
        daemons.forEach(Daemon::close);
        for (String namespace :
                Stream.concat(hosts.stream(), Stream.of("switch")).toList()) {
            new ProcessBuilder("ip", "netns", "delete", prefix + namespace)
                    .start()
                    .onExit()
                    .join();
        }
    }

    private List<String> on(String host, List<String> command) {
        List<String> all = new ArrayList<>(List.of(
                "ip", "netns", "exec", prefix + host, "unshare", "--uts", "bash", "-ec", """
                hostname $1
                mount --bind "$0/hosts" /etc/hosts
                mount --bind "$0/disks/$1" "$0/disks"
                cd "$0/disks"
                export HOME=$PWD ISKRA_DATA=$PWD/data JAVA_TOOL_OPTIONS="-Djava.io.tmpdir=$PWD/tmp -XX:TieredStopAtLevel=1"
                exec "${@:2}"
                """, folder.toString(), host));
        all.addAll(command);
        return all;
    }
}
