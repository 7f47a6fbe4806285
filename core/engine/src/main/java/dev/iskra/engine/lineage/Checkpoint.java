package dev.iskra.engine.lineage;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A request to store an RDD's records and forget how they were computed. */
public final class Checkpoint {
    private final @Nullable String folder;
    private volatile boolean written;

    /** With no folder, the records go where the application's broadcasts do. */
    public Checkpoint(@Nullable String folder) {
        this.folder = folder;
    }

    /** The nodes whose checkpoints are yet to be written, of those that computing the root takes; ancestors first. */
    public static List<Node> dueFor(Node root) {
        List<Node> due = new ArrayList<>();
        Set<Node> seen = new HashSet<>(List.of(root));
        for (Deque<Node> stack = new ArrayDeque<>(seen); !stack.isEmpty(); ) {
            Node node = stack.pop();
            Checkpoint checkpoint = node.checkpoint();
            if (checkpoint != null && !checkpoint.written) {
                due.add(node);
            }
            for (Dependency input : node.inputs()) {
                if (!(input instanceof Shuffle shuffle && shuffle.isWritten()) && seen.add(input.parent())) {
                    stack.push(input.parent());
                }
            }
        }
        due.sort(Comparator.comparingInt(Node::id)); // A parent is older than its child.
        return due;
    }

    public @Nullable String folder() {
        return folder;
    }

    public boolean isWritten() {
        return written;
    }

    public void markWritten() {
        written = true;
    }
}
