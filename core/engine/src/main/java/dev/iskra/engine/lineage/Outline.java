package dev.iskra.engine.lineage;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Lineage as text: a line for each RDD, above its parents, with a branch where a shuffle is read. */
public final class Outline {
    /** Deeper branches stay at this column, so that the text grows no faster than the lineage. */
    private static final int MAX_INDENT = 120;

    private record Line(Node node, String indent, boolean startsStage) {}

    private Outline() {}

    /** An RDD that is reached twice shows its parents once. */
    public static String of(Node root) {
        StringJoiner text = new StringJoiner("\n");
        Set<Node> shown = new HashSet<>();
        Deque<Line> stack = new ArrayDeque<>(List.of(new Line(root, "", true)));
        while (!stack.isEmpty()) {
            Line line = stack.pop();
            Node node = line.node();
            String indent = line.indent();
            if (line.startsStage()) {
                String branch = shown.isEmpty() ? "" : "+-";
                text.add(indent + branch + "(" + node.partitionCount() + ") " + title(node));
                indent += indent.length() < MAX_INDENT ? " ".repeat(branch.length() + 1) : "";
            } else {
                text.add(indent + "|  " + title(node));
            }
            if (shown.add(node)) {
                List<Dependency> inputs = node.inputs();
                for (int i = inputs.size() - 1; i >= 0; i--) {
                    Dependency input = inputs.get(i);
                    stack.push(new Line(input.parent(), indent, input instanceof Shuffle));
                }
            }
        }
        return text.toString();
    }

    /** Such as {@code ShuffledRDD[3] at reduceByKey at WordCount.java:21}, after the RDD's name if it has one. */
    public static String title(Node node) {
        CustomRdd custom = node.custom();
        String kind = custom != null ? custom.kind() : RddOutlines.kindOf(node.inputs());
        return (node.name() == null ? "" : node.name() + " ") + kind + "[" + node.id + "] at " + node.callSite;
    }
}
