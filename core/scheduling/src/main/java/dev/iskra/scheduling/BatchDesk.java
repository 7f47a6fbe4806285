package dev.iskra.scheduling;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.batches.Batch;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.BatchCall;
import dev.iskra.protocol.batches.BatchEvent;
import dev.iskra.protocol.batches.Ticket;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Answers gateways' calls about batches. They pass through the log, so each sees all that was answered before it. */
final class BatchDesk {
    private final Outbox outbox;
    private final Batches batches;
    private final BatchLedger ledger;

    BatchDesk(Outbox outbox, Batches batches) {
        this.outbox = outbox;
        this.batches = batches;
        ledger = batches.ledger;
    }

    void serve(Input.FromGateway message) {
        outbox.answer(message.caller(), answer(message.caller(), message.call()));
    }

    private BatchAnswer answer(String caller, BatchCall call) {
        if (call instanceof BatchCall.Submit submit) {
            return submit(submit);
        } else if (call instanceof BatchCall.Repeat repeat) {
            BatchRecord known = ledger.withKey(repeat.key());
            return known != null && known.ticket.fingerprint().equals(repeat.fingerprint())
                    ? repeated(known, false)
                    : new BatchAnswer.Unknown();
        } else if (call instanceof BatchCall.Find find) {
            return found(ledger.all.get(find.id()));
        } else if (call instanceof BatchCall.Search search) {
            return search(caller, search);
        } else if (call instanceof BatchCall.Kill kill) {
            return kill(kill);
        } else if (call instanceof BatchCall.KillAll kill) {
            List<BatchRecord> unfinished = ledger.unfinished();
            unfinished.forEach(batch -> batches.stop(batch, Batch.State.KILLED, kill.reason()));
            return new BatchAnswer.Counted(unfinished.size());
        } else if (call instanceof BatchCall.DismissEnded) {
            List<BatchRecord> ended = ledger.all.values().stream()
                    .filter(batch -> batch.state.isFinal() && !batch.dismissed)
                    .toList();
            ended.forEach(batch -> batch.dismissed = true);
            return new BatchAnswer.Counted(ended.size());
        } else if (call instanceof BatchCall.Claim claim) {
            return new BatchAnswer.Claimed(claimed(claim, false), claimed(claim, true));
        } else if (call instanceof BatchCall.Needs needs) {
            Set<String> needed = new HashSet<>();
            ledger.unfinished()
                    .forEach(batch -> needed.addAll(requireNonNull(batch.spec).storedFiles()));
            return new BatchAnswer.Claimed(
                    needs.files().stream().filter(needed::contains).toList(), List.of());
        }
        throw new IllegalArgumentException("Unknown call " + call.getClass());
    }

    private BatchAnswer submit(BatchCall.Submit submit) {
        Ticket ticket = submit.ticket();
        BatchRecord known = ledger.withFolder(ticket.folder());
        known = known != null ? known : ledger.withKey(ticket.key());
        if (known != null) {
            return repeated(known, ticket);
        }
        if (submit.soleOfItsName()
                && ledger.unfinished().stream()
                        .anyMatch(
                                other -> !other.dismissed && other.ticket.name().equals(ticket.name()))) {
            return new BatchAnswer.Refused(
                    BatchAnswer.Reason.NAME_TAKEN, "A batch named '" + ticket.name() + "' has not ended yet.");
        }
        if (ledger.isFull(submit.maxQueued())) {
            return new BatchAnswer.Refused(
                    BatchAnswer.Reason.QUEUE_FULL,
                    "The queue is full: " + ledger.queued.size() + " batches wait. Submit again later.");
        }
        BatchRecord batch = ledger.admit(submit, outbox.time());
        outbox.publish(
                new BatchEvent.BatchQueued(batch.id, ticket.key(), outbox.time(), ticket.name(), ticket.owner()));
        batches.advance();
        return new BatchAnswer.Found(ledger.describe(batch), batch.shown, true);
    }

    private BatchAnswer repeated(BatchRecord known, Ticket ticket) {
        if (!known.ticket.fingerprint().equals(ticket.fingerprint())) {
            return new BatchAnswer.Refused(
                    BatchAnswer.Reason.KEY_TAKEN,
                    "The key '" + ticket.key() + "' is that of batch " + known.id
                            + ", which has another request. Give each batch a key of its own.");
        }
        return repeated(known, known.ticket.folder().equals(ticket.folder()));
    }

    private BatchAnswer repeated(BatchRecord known, boolean fresh) {
        if (known.state.isFinal()) {
            outbox.publish(known.outcome()); // The sender may have missed it, and be waiting.
        }
        return new BatchAnswer.Found(ledger.describe(known), known.shown, fresh);
    }

    private BatchAnswer kill(BatchCall.Kill kill) {
        BatchRecord batch = ledger.all.get(kill.id());
        if (batch != null) {
            batch.dismissed |= kill.dismiss();
            batches.stop(batch, Batch.State.KILLED, kill.reason());
        }
        return found(batch);
    }

    private BatchAnswer search(String caller, BatchCall.Search search) {
        NavigableMap<Integer, BatchRecord> earlier = ledger.all.headMap(search.beforeId(), false);
        int position =
                search.newestFirst() ? ledger.queued.headMap(search.beforeId()).size() + 1 : 0;
        int total = 0;
        for (BatchRecord batch : (search.newestFirst() ? earlier.descendingMap() : earlier).values()) {
            boolean queued = ledger.queued.containsKey(batch.id);
            position += !queued ? 0 : search.newestFirst() ? -1 : 1;
            if (matches(batch, search) && ++total > search.skip() && total - search.skip() <= search.limit()) {
                outbox.answer(
                        caller, new BatchAnswer.Match(queued ? batch.describe(position) : ledger.describe(batch)));
            }
        }
        return new BatchAnswer.Counted(total);
    }

    private static boolean matches(BatchRecord batch, BatchCall.Search search) {
        return (search.states().isEmpty() || search.states().contains(batch.state))
                && (search.withDismissed() || !batch.dismissed)
                && (search.name() == null || search.name().equals(batch.ticket.name()))
                && (search.owner() == null || search.owner().equals(batch.ticket.owner()))
                && (search.key() == null || search.key().equals(batch.ticket.key()));
    }

    private List<String> claimed(BatchCall.Claim claim, boolean ended) {
        return claim.folders().stream()
                .filter(folder -> {
                    BatchRecord batch = ledger.withFolder(folder);
                    return batch != null && batch.state.isFinal() == ended;
                })
                .toList();
    }

    private BatchAnswer found(@Nullable BatchRecord batch) {
        return batch == null
                ? new BatchAnswer.Unknown()
                : new BatchAnswer.Found(ledger.describe(batch), batch.shown, false);
    }
}
