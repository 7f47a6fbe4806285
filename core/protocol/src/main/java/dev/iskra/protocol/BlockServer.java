package dev.iskra.protocol;

/** A block server takes a new id at each start, since what it held is gone. */
public record BlockServer(String id, String url) {}
