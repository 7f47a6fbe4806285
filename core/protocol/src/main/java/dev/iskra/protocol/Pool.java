package dev.iskra.protocol;

import java.util.List;

/**
 * A share of the slots: of the platform's among applications, or of an application's among its jobs.
 *
 * @param fair whether its members share evenly. If not, the earliest takes all that it can use
 * @param minShare the slots that it gets before weights count
 */
public record Pool(String name, boolean fair, int weight, int minShare) {
    public static final String DEFAULT = "default";

    /** The local property that names a job's pool. */
    public static final String OF_JOB = "spark.scheduler.pool";

    /** A pool that nobody has defined has weight 1 and no minimum. */
    public static Pool among(List<Pool> defined, String name, boolean fairIfUndefined) {
        for (Pool pool : defined) {
            if (pool.name().equals(name)) {
                return pool;
            }
        }
        return new Pool(name, fairIfUndefined, 1, 0);
    }
}
