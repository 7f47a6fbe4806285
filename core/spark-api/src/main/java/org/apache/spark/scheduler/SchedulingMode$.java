package org.apache.spark.scheduler;

import java.util.List;
import scala.Enumeration;

/** Scala's {@code SchedulingMode}. */
@SuppressWarnings("serial")
public final class SchedulingMode$ extends Enumeration {
    public static final SchedulingMode$ MODULE$ = new SchedulingMode$();

    private final List<Enumeration.Value> all = List.of(this.Value("FAIR"), this.Value("FIFO"), this.Value("NONE"));

    private SchedulingMode$() {}

    public Enumeration.Value FAIR() {
        return all.get(0);
    }

    public Enumeration.Value FIFO() {
        return all.get(1);
    }

    public Enumeration.Value NONE() {
        return all.get(2);
    }
}
