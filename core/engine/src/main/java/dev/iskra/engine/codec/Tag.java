package dev.iskra.engine.codec;

/** The first byte of every encoded value. Widths are fixed, so that skipping a value needs no loop. */
final class Tag {
    static final int NULL = 0;
    static final int FALSE = 1;
    static final int TRUE = 2;

    // Four bytes follow.
    static final int INT = 3;
    static final int NARROW_LONG = 4;
    static final int FLOAT = 5;
    static final int SHORT = 6;
    static final int BYTE = 7;
    static final int CHAR = 8;

    // Eight bytes follow.
    static final int LONG = 9;
    static final int DOUBLE = 10;

    // A four-byte length follows, then that many bytes.
    static final int LATIN1 = 11;
    static final int UTF16 = 12;
    static final int PRIMITIVE_ARRAY = 13;
    static final int KRYO = 14;
    static final int JAVA = 15;

    // Values follow; a list's are counted in four bytes.
    static final int TUPLE2 = 16;
    static final int TUPLE3 = 17;
    static final int LIST = 18;
    static final int SCALA_LIST = 19;
    static final int SOME = 20;
    static final int NONE = 21;
    static final int GROUP = 22;

    /** This and the next 63 tags are the integers from zero. */
    static final int SMALL_INT = 64;

    /** This and the next 127 tags are the lengths of a Latin-1 string that follows. */
    static final int SHORT_LATIN1 = 128;

    private Tag() {}

    /** For a tag that values follow, other than a list's. */
    static int partsOf(int tag) {
        return switch (tag) {
            case TUPLE2 -> 2;
            case TUPLE3 -> 3;
            case NONE -> 0;
            default -> 1;
        };
    }
}
