package dev.iskra.scheduling;

/** One try at a task, which an executor holds. */
record Attempt(long id, Stage stage, int partition) {}
