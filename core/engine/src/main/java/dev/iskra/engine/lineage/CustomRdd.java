package dev.iskra.engine.lineage;

import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.operator.Operator;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** An RDD of a user's own class. Its node is made while its constructor runs, and so asks nothing before it must. */
public interface CustomRdd extends IntSupplier {
    /** The class's name, for people. */
    String kind();

    Operator operator();

    /** Each is read in the same task. */
    List<Node> parents();

    /** Whether a partition reads only the parents' partitions of its own index. */
    boolean isAligned();

    @Nullable
    Partitioning partitioning();

    /** Whether it has been asked for its partitions. */
    boolean isCounted();

    /** The number of partitions. */
    @Override
    int getAsInt();
}
