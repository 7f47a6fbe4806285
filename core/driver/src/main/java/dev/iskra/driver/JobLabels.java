package dev.iskra.driver;

import dev.iskra.protocol.events.JobProperties;
import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The group and the tags by which a thread's jobs can be cancelled. They are local properties, under Spark's keys. */
public final class JobLabels {

    private static final String INTERRUPT = "spark.job.interruptOnCancel";

    private final LocalProperties properties;

    public JobLabels(LocalProperties properties) {
        this.properties = properties;
    }

    public void describe(@Nullable String description) {
        properties.set(JobProperties.DESCRIPTION, description);
    }

    /** Nulls clear them. */
    public void setGroup(@Nullable String group, @Nullable String description, @Nullable Boolean interruptOnCancel) {
        describe(description);
        properties.set(JobProperties.GROUP, group);
        setInterruptOnCancel(interruptOnCancel);
    }

    public void setInterruptOnCancel(@Nullable Boolean interrupt) {
        properties.set(INTERRUPT, interrupt == null ? null : interrupt.toString());
    }

    public Set<String> tags() {
        return JobProperties.tagsIn(properties.get(JobProperties.TAGS));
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

    static void check(@Nullable String tag) {
        if (tag == null || tag.isEmpty() || tag.contains(",")) {
            throw new IllegalArgumentException("A job's tag cannot be null or empty, or contain a comma: " + tag);
        }
    }

    private void setTags(Set<String> tags) {
        properties.set(JobProperties.TAGS, tags.isEmpty() ? null : String.join(",", tags));
    }
}
