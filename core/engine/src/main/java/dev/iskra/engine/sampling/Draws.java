package dev.iskra.engine.sampling;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Decides, for each record of one partition in turn, how often it is in a sample. */
public interface Draws {
    int copiesOf(@Nullable Object record);

    /** What a stage carries to its tasks. */
    interface Plan extends Serializable {
        Draws in(int partition);
    }
}
