package dev.iskra.gateway.ui;

import java.time.Instant;

/** Who has signed in from a browser, and until when. */
record Session(String name, boolean submits, Instant expires) {}
