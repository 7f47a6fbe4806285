package org.apache.spark.scheduler;

import java.util.List;
import scala.Enumeration;

/** Scala's {@code TaskLocality}. Iskra does not record it, and says ANY of each task. */
@SuppressWarnings("serial")
public final class TaskLocality$ extends Enumeration {
    public static final TaskLocality$ MODULE$ = new TaskLocality$();

    private final List<Enumeration.Value> all = List.of(
            this.Value("PROCESS_LOCAL"),
            this.Value("NODE_LOCAL"),
            this.Value("NO_PREF"),
            this.Value("RACK_LOCAL"),
            this.Value("ANY"));

    private TaskLocality$() {}

    public Enumeration.Value PROCESS_LOCAL() {
        return all.get(0);
    }

    public Enumeration.Value NODE_LOCAL() {
        return all.get(1);
    }

    public Enumeration.Value NO_PREF() {
        return all.get(2);
    }

    public Enumeration.Value RACK_LOCAL() {
        return all.get(3);
    }

    public Enumeration.Value ANY() {
        return all.get(4);
    }

    /** Whether {@code condition} is at least as near as {@code constraint}. */
    public boolean isAllowed(Enumeration.Value constraint, Enumeration.Value condition) {
        return condition.id() <= constraint.id();
    }
}
