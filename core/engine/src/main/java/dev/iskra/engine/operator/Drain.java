package dev.iskra.engine.operator;

/** Consumes all that is left of an input. */
interface Drain {
    /** Returns how many records that was. */
    long run() throws Exception;
}
