package dev.iskra.catalogservice.history;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * How much history is kept. Applications, jobs and stages that still run are never dropped, and a stage's sums outlast its tasks.
 *
 * @param applications how many of the applications that ended last
 * @param jobs how many of each application's newest jobs, and likewise {@code stages}
 * @param tasks how many of the latest tasks of all applications
 */
@ConfigurationProperties("iskra.catalog.retained")
public record Retention(
        @DefaultValue("10000") int applications,
        @DefaultValue("1000") int jobs,
        @DefaultValue("5000") int stages,
        @DefaultValue("200000") int tasksPerStage,
        @DefaultValue("5000000") int tasks) {}
