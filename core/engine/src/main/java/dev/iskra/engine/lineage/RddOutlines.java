package dev.iskra.engine.lineage;

import dev.iskra.protocol.events.RddOutline;
import dev.iskra.protocol.events.Texts;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.storage.StorageLevel;

/** A stage's RDDs as listeners see them. */
public final class RddOutlines {
    private static final int MAX_TEXT_CHARS = 200;
    private static final int MAX_PARENTS = 500;

    /** In characters. It keeps plans and events small, and leaves out the RDDs that are furthest from the stage's end. */
    private static final int BUDGET = 30_000;

    private static final int FIXED_COST = 40;

    private RddOutlines() {}

    static List<RddOutline> of(Cut cut) {
        List<RddOutline> outlines = new ArrayList<>();
        for (int i = 0, spent = 0; i < cut.nodes().size() && spent < BUDGET; i++) {
            RddOutline outline = of(cut.nodes().get(i), cut.definitions().get(i).inputs());
            outlines.add(outline);
            spent += FIXED_COST + outline.name().length() + outline.callSite().length() + 2 * outline.parents().length;
        }
        return outlines;
    }

    static String kindOf(List<Dependency> inputs) {
        for (Dependency input : inputs) {
            if (input instanceof Shuffle) {
                return "ShuffledRDD";
            }
        }
        return inputs.isEmpty() ? "SourceRDD" : "MapPartitionsRDD";
    }

    public static RddOutline of(Node node, List<Dependency> inputs) {
        int[] parents = new int[Math.min(inputs.size(), MAX_PARENTS)];
        for (int i = 0; i < parents.length; i++) {
            parents[i] = inputs.get(i).parent().id;
        }
        String name = node.name();
        StorageLevel level = node.storageLevel();
        return new RddOutline(
                node.id,
                name == null ? kindOf(inputs) : Texts.clip(name, MAX_TEXT_CHARS),
                Texts.clip(node.callSite, MAX_TEXT_CHARS),
                node.partitionCount(),
                parents,
                level.isValid()
                        ? new RddOutline.Storage(
                                level.useDisk(),
                                level.useMemory(),
                                level.useOffHeap(),
                                level.deserialized(),
                                level.replication())
                        : null);
    }
}
