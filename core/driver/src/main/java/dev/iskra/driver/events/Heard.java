package dev.iskra.driver.events;

import dev.iskra.protocol.Event;
import java.util.Map;

/** An event on its way to a {@link Sink}. {@code properties} are the job's local properties, if it is a job's start. */
public record Heard(Event event, Map<String, String> properties) {}
