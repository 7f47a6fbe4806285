package dev.iskra.driver;

import dev.iskra.engine.lineage.Node;
import dev.iskra.protocol.Command;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.apache.spark.storage.StorageLevel;

/** The RDDs that have a storage level, for as long as the driver can reach them. */
public final class Persistence {
    private final Holdings holdings;
    private final Consumer<Command> scheduler;
    private final Set<Node> persisted = Collections.newSetFromMap(new WeakHashMap<>());

    Persistence(Holdings holdings, Consumer<Command> scheduler) {
        this.holdings = holdings;
        this.scheduler = scheduler;
    }

    public synchronized void persist(Node node, StorageLevel level) {
        if (!node.storageLevel().equals(StorageLevel.NONE())
                && !node.storageLevel().equals(level)) {
            throw new UnsupportedOperationException(
                    "Cannot change storage level of an RDD after it was already assigned a level. Call unpersist first.");
        }
        node.setStorageLevel(level);
        if (persisted.add(node)) {
            holdings.trackCache(node);
        }
    }

    /** Never needs to block: executors get the order ahead of any later task. */
    public void unpersist(Node node) {
        synchronized (this) {
            node.setStorageLevel(StorageLevel.NONE());
            persisted.remove(node);
        }
        scheduler.accept(new Command.Release(new int[0], new int[] {node.id()}));
    }

    public synchronized List<Node> persisted() {
        return List.copyOf(persisted);
    }
}
