package dev.iskra.engine.operator;

import dev.iskra.protocol.Outcome;
import java.io.Serializable;

/** The end of a stage, which consumes its last RDD as input 0. */
public interface Terminal extends Serializable {
    Outcome run(Inputs inputs, Task task) throws Exception;
}
