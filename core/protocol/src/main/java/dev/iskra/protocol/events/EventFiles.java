package dev.iskra.protocol.events;

import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * The files in which local applications leave their events for a catalog. An application writes numbered files, one
 * after another, and holds a lock on the one that it is writing. Each is a run of frames: a length of four bytes, then
 * {@link Notice}s in their wire form.
 */
public final class EventFiles {
    public static final String ENDING = ".events";

    private EventFiles() {}

    public static Path folderIn(Path dataFolder) {
        return dataFolder.resolve("events");
    }

    /** Names sort by the application's start, and then by number. */
    public static String nameOf(String application, int number) {
        String digits = Integer.toString(number);
        return application + "." + "0".repeat(10 - digits.length()) + digits + ENDING;
    }

    public static String applicationOf(String name) {
        return name.substring(0, name.indexOf('.'));
    }

    public static byte[] frameOf(byte[] notices) {
        return ByteBuffer.allocate(Integer.BYTES + notices.length)
                .putInt(notices.length)
                .put(notices)
                .array();
    }
}
