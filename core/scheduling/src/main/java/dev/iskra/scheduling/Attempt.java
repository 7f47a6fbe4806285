package dev.iskra.scheduling;

/**
 * One try at a task, which an executor holds.
 *
 * @param tick when it was launched
 * @param alone whether it has its executor to itself
 */
record Attempt(long id, Stage stage, int partition, Executor executor, String blockServer, long tick, boolean alone) {}
