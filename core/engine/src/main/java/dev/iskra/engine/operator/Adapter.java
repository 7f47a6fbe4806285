package dev.iskra.engine.operator;

import java.io.Serializable;

/**
 * Shows a user's function of another type to an operator. An adapter is a template of {@link CallSites} too, or all
 * functions would share its one call site. Its constructor takes the function alone.
 */
public interface Adapter extends Serializable {
    Object function();
}
