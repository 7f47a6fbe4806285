package dev.iskra.protocol;

import java.util.List;

/**
 * A gateway's answer to a driver's poll.
 *
 * @param cursor where in {@code iskra.replies} the next poll starts
 * @param schedulerAway whether the gateway has not heard from a scheduler for some seconds
 */
public record Replies(long cursor, List<Positioned> messages, boolean schedulerAway) {}
