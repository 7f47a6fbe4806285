package dev.iskra.protocol;

/** The paths that drivers and executors call. The gateway and the block servers share those of blocks and jars. */
public final class Routes {
    public static final int DEFAULT_PORT = 7077;

    /** GET: succeeds if this is a gateway and takes the token. */
    public static final String HELLO = "/internal/v1/hello";

    /** POST packed {@link Input.FromDriver}s. The answer is a {@link Replies} with a cursor from before them. */
    public static final String COMMANDS = "/internal/v1/commands";

    /** GET {@code /APPLICATION?cursor=N}: waits for {@link Replies}, and renews the lease. */
    public static final String REPLIES = "/internal/v1/replies";

    /**
     * PUT {@code /SERVER/APPLICATION/GROUP/ATTEMPT?part=N} adds pages to a block. POST {@code
     * /SERVER/APPLICATION?segment=N&skip=PAGES} with a {@link Fetch} reads one segment of each block, and {@code
     * /SERVER/APPLICATION/size?segment=N} measures them.
     */
    public static final String BLOCKS = "/internal/v1/blocks";

    /** GET {@code /APPLICATION/RDD/PARTITION} from an executor: the pages of a partition that it has cached. */
    public static final String CACHE = "/internal/v1/cache";

    /** HEAD, GET or PUT {@code /SHA256}. */
    public static final String JARS = "/internal/v1/jars";

    private Routes() {}
}
