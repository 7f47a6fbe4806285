package dev.iskra.engine;

/** Spark's API declares no checked exceptions and throws them all the same; jobs catch them by their real type. */
public final class Unchecked {
    private Unchecked() {}

    /** Never returns: {@code throw Unchecked.rethrow(e)} only tells the compiler so. */
    public static RuntimeException rethrow(Throwable failure) {
        return Unchecked.<RuntimeException>throwAs(failure);
    }

    @SuppressWarnings("unchecked")
    private static <E extends Throwable> RuntimeException throwAs(Throwable failure) throws E {
        throw (E) failure;
    }
}
