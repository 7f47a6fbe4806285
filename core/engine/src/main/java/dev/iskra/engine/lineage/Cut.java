package dev.iskra.engine.lineage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The nodes that one task computes, nearest to the stage's end first, as they were defined when it was made.
 *
 * @param reads the shuffles that they read
 */
record Cut(List<Node> nodes, List<Node.Definition> definitions, Map<Node, Integer> indexes, List<Shuffle> reads) {
    static Cut endingAt(Node last) {
        Cut cut = new Cut(
                new ArrayList<>(List.of(last)), new ArrayList<>(), new HashMap<>(Map.of(last, 0)), new ArrayList<>());
        for (int next = 0; next < cut.nodes.size(); next++) {
            Node.Definition definition = cut.nodes.get(next).definition();
            cut.definitions.add(definition);
            for (Dependency input : definition.inputs()) {
                if (input instanceof Shuffle shuffle) {
                    cut.reads.add(shuffle);
                } else if (cut.indexes.putIfAbsent(input.parent(), cut.nodes.size()) == null) {
                    cut.nodes.add(input.parent());
                }
            }
        }
        return cut;
    }
}
