package dev.iskra.engine.blocks;

import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.BlockServer;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** The block servers that the scheduler last named. */
public final class BlockDirectory implements RemoteBlocks.Directory {
    private volatile List<BlockServer> servers = List.of();

    public void update(List<BlockServer> live) {
        servers = List.copyOf(live);
    }

    @Override
    public BlockServer find(String id) throws BlocksUnavailableException {
        List<BlockServer> live = servers;
        if (id.equals(BlockRef.ANY_SERVER) && !live.isEmpty()) {
            return live.get(ThreadLocalRandom.current().nextInt(live.size()));
        }
        for (BlockServer server : live) {
            if (server.id().equals(id)) {
                return server;
            }
        }
        throw new BlocksUnavailableException(id, "it is not registered with the scheduler", null);
    }
}
