package dev.iskra.engine.operator;

/** About {@code fraction} of a partition's records. */
public record Excerpt(Cursor records, double fraction) {}
