package dev.iskra.protocol;

import org.jspecify.annotations.Nullable;

/** A failure whose message says all that its reader needs. Running the same task again would not help. */
public final class IskraException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;

    public IskraException(ErrorCode code, String problem, String remedy) {
        this(code, problem, remedy, null);
    }

    public IskraException(ErrorCode code, String problem, String remedy, @Nullable Throwable cause) {
        super("[" + code + "] " + problem + " " + remedy, cause);
        this.code = code;
    }

    public ErrorCode code() {
        return code;
    }
}
