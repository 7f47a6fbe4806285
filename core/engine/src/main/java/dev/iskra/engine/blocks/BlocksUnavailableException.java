package dev.iskra.engine.blocks;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A block server did not take or serve a block. That is not the task's fault. */
public final class BlocksUnavailableException extends IOException {
    private static final long serialVersionUID = 1;

    private final String server;

    public BlocksUnavailableException(String server, String problem, @Nullable Throwable cause) {
        super("Block server " + server + " is unavailable: " + problem, cause);
        this.server = server;
    }

    public String server() {
        return server;
    }
}
