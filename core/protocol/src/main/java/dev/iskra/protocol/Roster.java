package dev.iskra.protocol;

import java.util.List;

/**
 * Who makes up the platform, as the scheduler last saw it.
 *
 * @param handedOver the block servers that have left, each with the address of one that serves its blocks
 * @param backlog tasks that could run now and have no slot
 */
public record Roster(
        List<Member> executors,
        List<BlockServer> blockServers,
        List<BlockServer> handedOver,
        int applications,
        long backlog) {
    public record Member(String id, String host, int slots, int tasks, boolean draining) {}
}
