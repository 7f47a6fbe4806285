package dev.iskra.gateway.batches;

import dev.iskra.protocol.batches.Batch;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A batch's id as a number, and in the form that Spark's clients look for. */
final class BatchIds {
    private static final Pattern EITHER = Pattern.compile("(?:driver-\\d{14}-)?(\\d{1,9})");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMddHHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private BatchIds() {}

    static String submissionId(Batch batch) {
        return String.format(
                Locale.ROOT, "driver-%s-%04d", TIME.format(Instant.ofEpochMilli(batch.submitted())), batch.id());
    }

    /** The time in Spark's form must be right too, or another cluster's id could kill a batch of this one. */
    static int resolve(String text, BatchCalls calls) {
        Matcher parts = EITHER.matcher(text);
        if (!parts.matches()) {
            throw Refusals.unknownBatch(text);
        }
        int id = Integer.parseInt(parts.group(1));
        if (parts.start(1) > 0 && !submissionId(calls.find(id).batch()).equals(text)) {
            throw Refusals.unknownBatch(text);
        }
        return id;
    }
}
