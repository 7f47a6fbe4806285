package dev.iskra.protocol.batches;

import java.util.List;

/** What the scheduler tells a gateway about batches. All but {@link Match} end a call. */
public sealed interface BatchAnswer {
    /** {@code fresh} is whether this very call made it. */
    record Found(Batch batch, String shown, boolean fresh) implements BatchAnswer {}

    record Unknown() implements BatchAnswer {}

    record Refused(Reason reason, String message) implements BatchAnswer {}

    record Match(Batch batch) implements BatchAnswer {}

    record Counted(int total) implements BatchAnswer {}

    record Claimed(List<String> ofUnfinished, List<String> ofEnded) implements BatchAnswer {}

    enum Reason {
        KEY_TAKEN,
        NAME_TAKEN,
        QUEUE_FULL
    }
}
