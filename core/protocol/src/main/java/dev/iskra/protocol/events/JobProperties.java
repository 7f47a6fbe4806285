package dev.iskra.protocol.events;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The local properties that label a job, under Spark's keys. */
public final class JobProperties {
    public static final String GROUP = "spark.jobGroup.id";
    public static final String DESCRIPTION = "spark.job.description";
    public static final String TAGS = "spark.job.tags";

    private JobProperties() {}

    public static Set<String> tagsIn(@Nullable String joined) {
        Set<String> tags = new LinkedHashSet<>(joined == null ? List.of() : List.of(joined.split(",", -1)));
        tags.remove("");
        return tags;
    }
}
