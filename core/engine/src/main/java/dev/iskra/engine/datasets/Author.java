package dev.iskra.engine.datasets;

import java.io.Serializable;

/** The job that wrote a version. */
public record Author(String application, String applicationName, int job, String callSite) implements Serializable {}
