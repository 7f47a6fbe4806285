package dev.iskra.protocol;

import java.util.List;

/** The blocks that a reader wants from one server, in the order in which it reads them. */
public record Fetch(List<BlockRef> blocks) {}
