package dev.iskra.protocol.events;

/** Bounds users' text, so that no event outgrows a record. */
public final class Texts {
    public static final int NAME_CHARS = 2_000;
    public static final int MESSAGE_CHARS = 10_000;

    private Texts() {}

    public static String clip(String text, int maxChars) {
        if (text.length() <= maxChars) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(maxChars - 1)) ? maxChars - 1 : maxChars)
                + "...";
    }
}
