package dev.iskra.protocol;

import java.util.List;

/**
 * Who makes up the platform, as the scheduler last saw it.
 *
 * @param backlog tasks that could run now and have no slot
 */
public record Roster(List<Member> executors, List<BlockServer> blockServers, int applications, long backlog) {
    public record Member(String id, String host, int slots, int tasks) {}
}
