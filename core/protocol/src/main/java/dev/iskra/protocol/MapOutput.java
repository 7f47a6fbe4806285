package dev.iskra.protocol;

import org.jspecify.annotations.Nullable;

/**
 * What one map task wrote.
 *
 * @param block null if it wrote no record
 * @param digest equal for two attempts that wrote the same records
 * @param keyProbe a few keys with their hashes, by which a reader finds hashes that differ between JVMs; mostly empty
 */
public record MapOutput(@Nullable BlockRef block, long bytes, long digest, byte[] keyProbe) {}
