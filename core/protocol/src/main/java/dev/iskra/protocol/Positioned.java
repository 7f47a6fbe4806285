package dev.iskra.protocol;

/**
 * An output with its place in the scheduler's history: the inbox offset that caused it, and its index among that
 * record's outputs. Replay gives the same places again.
 */
public record Positioned(long offset, int index, Output output) {}
