package dev.iskra.protocol;

/** The stable name of each failure that Iskra explains itself. */
public enum ErrorCode {
    INVALID_SETTING,
    UNSUPPORTED,
    GATEWAY_UNREACHABLE,
    ACCESS_DENIED,
    PLATFORM_UNAVAILABLE,

    MALFORMED_TEXT,
    UNREADABLE_INPUT,
    COMMIT_FAILED,
    UNSTABLE_KEY_HASH,
    RESULT_TOO_LARGE,
    GROUP_TOO_LARGE,
    UNREADABLE_MESSAGE,
    OTHER_FORMAT,
    INVALID_DATASET_ADDRESS,
    UNKNOWN_DATASET
}
