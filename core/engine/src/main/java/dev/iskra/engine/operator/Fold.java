package dev.iskra.engine.operator;

/** Folds each key's values in the order of their arrival. */
interface Fold {
    /** Reads until the input ends or the table has {@code enoughKeys} keys, and returns how many pairs it read. */
    long into(Folded table, int enoughKeys) throws Exception;

    boolean hasEnded();
}
