package dev.iskra.protocol;

import dev.iskra.protocol.events.RddOutline;
import java.util.List;
import java.util.Map;

/**
 * One stage, as the scheduler sees it. A shuffle has the id of the stage that writes it.
 *
 * @param parents the stages whose shuffle output it reads
 * @param caches the cached RDDs that it reads partition for partition, nearest first
 * @param nearInput by host, the partitions whose input is stored there
 * @param rdds only for listeners
 */
public record StagePlan(
        int id,
        String name,
        int partitionCount,
        int[] parents,
        int[] caches,
        Map<String, int[]> nearInput,
        Payload code,
        List<RddOutline> rdds) {}
