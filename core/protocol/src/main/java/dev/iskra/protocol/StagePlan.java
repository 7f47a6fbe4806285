package dev.iskra.protocol;

/**
 * One stage, as the scheduler sees it. A shuffle has the id of the stage that writes it.
 *
 * @param parents the stages whose shuffle output it reads
 * @param caches the cached RDDs that it reads partition for partition, nearest first
 */
public record StagePlan(int id, String name, int partitionCount, int[] parents, int[] caches, Payload code) {}
