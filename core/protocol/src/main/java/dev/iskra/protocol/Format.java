package dev.iskra.protocol;

/**
 * Every form in which state outlives a process, with the one version that this Iskra writes. A reader refuses another,
 * and leaves it as it is. Each has samples in tests/samples, and docs/operating.md lists them.
 */
public enum Format {
    /** Messages with the stages' code in them, and so the internal topics, snapshots and local runs' events. */
    WIRE(5, "wire"),
    /** The lines of the events topic. A new type or field needs no new version. */
    EVENTS(1, "events"),
    /** Requests for batches, and dead letters. */
    SUBMISSIONS(1, "submissions"),
    /** The catalog's tables and the JSON in them. It is the number of the last migration. */
    DATABASE(1, "database"),
    /** Where the durable store keeps what. */
    STORE(1, "store"),
    DATASET(1, "dataset"),
    /** Pages of encoded records, as checkpoints hold them. */
    RECORDS(1, "records");

    private final int version;
    private final String label;

    Format(int version, String label) {
        this.version = version;
        this.label = label;
    }

    public static boolean isRefusal(Throwable failure) {
        return failure instanceof IskraException explained && explained.code() == ErrorCode.OTHER_FORMAT;
    }

    public int version() {
        return version;
    }

    public String label() {
        return label;
    }

    /** {@code subject} starts the sentence. */
    public IskraException refusal(String subject, int found, String remedy) {
        return new IskraException(
                ErrorCode.OTHER_FORMAT,
                subject + " is in the " + label + " format " + found + " of "
                        + (found > version ? "a newer" : "an older") + " Iskra, and this one reads format " + version
                        + ".",
                remedy);
    }
}
