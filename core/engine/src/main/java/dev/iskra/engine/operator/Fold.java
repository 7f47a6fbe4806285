package dev.iskra.engine.operator;

/** Folds each key's values in the order of their arrival. */
interface Fold {
    /** Reads until the input ends or the table has {@code enoughMarks} marks, and returns how many pairs it read. */
    long into(Folded table, int enoughMarks) throws Exception;

    boolean hasEnded();
}
