package dev.iskra.engine.lineage;

/** How a node reads a parent. */
public sealed interface Dependency permits Dependency.Narrow, Shuffle {
    Node parent();

    /** In the same task. */
    record Narrow(Node parent) implements Dependency {}
}
