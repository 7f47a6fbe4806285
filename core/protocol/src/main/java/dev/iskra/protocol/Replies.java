package dev.iskra.protocol;

import java.util.List;

/** A gateway's answer to a driver's poll. {@code cursor} is where in {@code iskra.replies} the next poll starts. */
public record Replies(long cursor, List<Positioned> messages) {}
