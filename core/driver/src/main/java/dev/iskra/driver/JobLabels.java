package dev.iskra.driver;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The group and the tags by which a thread's jobs can be cancelled. They are local properties, under Spark's keys. */
public final class JobLabels {
    static final String GROUP = "spark.jobGroup.id";
    static final String TAGS = "spark.job.tags";

    private static final String DESCRIPTION = "spark.job.description";
    private static final String INTERRUPT = "spark.job.interruptOnCancel";

    private final LocalProperties properties;

    public JobLabels(LocalProperties properties) {
        this.properties = properties;
    }

    public void describe(@Nullable String description) {
        properties.set(DESCRIPTION, description);
    }

    /** Nulls clear them. */
    public void setGroup(@Nullable String group, @Nullable String description, @Nullable Boolean interruptOnCancel) {
        describe(description);
        properties.set(GROUP, group);
        setInterruptOnCancel(interruptOnCancel);
    }

    public void setInterruptOnCancel(@Nullable Boolean interrupt) {
        properties.set(INTERRUPT, interrupt == null ? null : interrupt.toString());
    }

    public Set<String> tags() {
        return tagsIn(properties.get(TAGS));
    }

    public void addTags(Collection<String> added) {
        added.forEach(JobLabels::check);
        Set<String> tags = tags();
        tags.addAll(added);
        setTags(tags);
    }

    public void removeTags(Collection<String> removed) {
        removed.forEach(JobLabels::check);
        Set<String> tags = tags();
        tags.removeAll(removed);
        setTags(tags);
    }

    static Set<String> tagsIn(@Nullable String joined) {
        Set<String> tags = new LinkedHashSet<>(joined == null ? List.of() : List.of(joined.split(",", -1)));
        tags.remove("");
        return tags;
    }

    static void check(@Nullable String tag) {
        if (tag == null || tag.isEmpty() || tag.contains(",")) {
            throw new IllegalArgumentException("A job's tag cannot be null or empty, or contain a comma: " + tag);
        }
    }

    private void setTags(Set<String> tags) {
        properties.set(TAGS, tags.isEmpty() ? null : String.join(",", tags));
    }
}
